/** A played day in words. All that a program printed or raised is made safe to show here. */
import type { ProgramFault } from "../../../../shared/protocol.ts";
import { counted, listed, plainText, withoutControls } from "../../../../shared/text.ts";
import type { TownMove } from "../../../../shared/workshop/days.ts";
import type { WorldReader } from "../../core/module.ts";
import { HANDWORK } from "../../commons/slots/farmhands.ts";

const MOST = { lines: 10, width: 200, sentence: 400, moves: 8 };

function clipped(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 1));
  return characters.length > most ? `${characters.slice(0, most).join("")}...` : text;
}

export function printedLines(printed: string, most = MOST.lines): string[] {
  const lines = printed === "" ? [] : printed.replace(/\r?\n$/, "").split("\n");
  const shown = lines.slice(0, most).map((line) => {
    const text = withoutControls(clipped(line, MOST.width));
    return text.slice(0, text.length - text.trimStart().length) + plainText(text);
  });
  return lines.length > most ? [...shown, `...and ${counted(lines.length - most, "more line")}`] : shown;
}

/** The bar sets a program's words apart from the town's. */
export const barred = (printed: string) => `| ${printed}`;

export function withPrinted(line: string, printed: readonly string[]): string[] {
  const bars = printed.map(barred);
  return bars.length === 1 ? [`${line} ${bars[0]}`] : [line, ...bars.map((each) => `  ${each}`)];
}

export const safeLine = (text: string) => plainText(clipped(text, MOST.sentence));

export function safeFault(fault: ProgramFault): ProgramFault {
  return { ...fault, sentence: safeLine(fault.sentence) };
}

export function faultLine({ file, line, sentence }: ProgramFault): string {
  return file ? `${file}${line ? `, line ${line}` : ""}: ${sentence}` : sentence;
}

export function wordsFor(reader: WorldReader, move: TownMove): readonly [line: string, did: string] {
  const handwork = reader.blueprint.all(HANDWORK).find(({ game }) => game === move.game);
  if (!handwork) throw new Error(`No game is called "${move.game}".`);
  return handwork.words(move);
}

/** As in "sold 6 dozen and bought 80 grubs". */
export function movesInWords(reader: WorldReader, moves: readonly TownMove[]): string {
  const did = moves.slice(0, MOST.moves).map((move) => wordsFor(reader, move)[1]);
  const more = moves.length - did.length;
  return listed(more > 0 ? [...did, `made ${counted(more, "more move")}`] : did) || "made no move";
}
