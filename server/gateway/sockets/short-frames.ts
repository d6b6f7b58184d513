/**
 * Nearly every read from a player is one short line in one frame (RFC 6455, section 5.2). Taking those before they
 * reach the stream inside `ws` saves a twentieth of a command's cost. Everything else is left to `ws`.
 */
import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";

const [FINAL_TEXT, FINAL_PONG] = [0x81, 0x8a];
const MASKED = 0x80;
const MOST_SHORT = 125;
const [MASK_AT, TEXT_AT] = [2, 6];

const unmasked = Buffer.alloc(MOST_SHORT);

function isOneFrame(read: Buffer, kind: number): boolean {
  const length = read.length - TEXT_AT;
  return read[0] === kind && length >= 0 && length <= MOST_SHORT && read[1] === MASKED + length;
}

/** Undefined unless the read is exactly one short frame of ASCII text. */
function shortText(read: Buffer): string | undefined {
  if (!isOneFrame(read, FINAL_TEXT)) return undefined;
  const length = read.length - TEXT_AT;
  for (let i = 0; i < length; i++) {
    const byte = (read[TEXT_AT + i] ?? 0) ^ (read[MASK_AT + (i % 4)] ?? 0);
    if (byte > 0x7f) return undefined;
    unmasked[i] = byte;
  }
  return unmasked.toString("latin1", 0, length);
}

interface Reader {
  heard(text: string): void;
}

/** Kept on the socket, since a closure would cost each of thousands its own copy. */
type TakenSocket = Socket & { shortFrameReader: Reader; readByWs: (read: Buffer) => void };

function onRead(this: TakenSocket, read: Buffer): void {
  // `ws` reads by itself what a closed socket has left.
  if (this.destroyed) return;
  const text = shortText(read);
  if (text !== undefined) return this.shortFrameReader.heard(text);
  // From here on `ws` may hold part of a frame, or lines that must come first, so it keeps the socket.
  if (!isOneFrame(read, FINAL_PONG)) this.off("data", onRead).on("data", this.readByWs);
  this.readByWs(read);
}

/** Call it as soon as `ws` has taken the socket. */
export function takeShortFrames(socket: Socket, shortFrameReader: Reader): void {
  const [readByWs] = socket.listeners("data") as TakenSocket["readByWs"][];
  // TLS can hand over thousands of frames one by one, and only `ws` gives other sockets a turn between them.
  if (!readByWs || socket instanceof TLSSocket) return;
  Object.assign(socket, { shortFrameReader, readByWs }).off("data", readByWs).on("data", onRead);
}
