import pLimit from "p-limit";

/** A link of 1 Mbit/s carries this in a second, well inside the time that Redis is given to answer. */
const PIECE_CHARS = 128 * 1024;

/** Cuts keys and values, which alternate, into pieces of about `PIECE_CHARS`. */
function piecesOf(puts: readonly string[]): string[][] {
  const pieces: string[][] = [];
  let [start, chars] = [0, 0];
  for (const [index, text] of puts.entries()) {
    chars += text.length;
    if (index % 2 === 0 || (chars < PIECE_CHARS && index < puts.length - 1)) continue;
    pieces.push(puts.slice(start, index + 1));
    [start, chars] = [index + 1, 0];
  }
  return pieces;
}

/** Decides which batches go to Redis in pieces, so that one cannot hold a slow link until it times out. */
export class LargeBatches {
  /** All of a server's worlds share one link. With one piece on it at a time, their small batches pass between. */
  readonly inTurn = pLimit(1);
  #linkIsSlow = false;

  /** Undefined if the batch should go as it is. Pieces cost more, so play uses them only once the link has failed it. */
  piecesFor(puts: readonly string[], whole: boolean): string[][] | undefined {
    const pieces = whole || this.#linkIsSlow ? piecesOf(puts) : [];
    return pieces.length > 1 ? pieces : undefined;
  }

  failed(puts: readonly string[]): void {
    this.#linkIsSlow ||= piecesOf(puts).length > 1;
  }
}
