const FINAL_TEXT = 0x81;
const [LONGER, LONGEST] = [126, 127];

/**
 * A server's WebSocket text frame (RFC 6455, section 5.2) in one piece. `ws` writes the header and the text
 * apart, which costs 5 to 8% of the benchmark's commands a second. ASCII needs no buffer, and comes as a Latin-1 string.
 */
export function textFrame(text: string): Buffer | string {
  const bytes = Buffer.byteLength(text);
  if (bytes === text.length && bytes < LONGER) return String.fromCharCode(FINAL_TEXT, bytes) + text;
  if (bytes === text.length && bytes < 2 ** 16)
    return String.fromCharCode(FINAL_TEXT, LONGER, bytes >> 8, bytes & 0xff) + text;
  const header = bytes < LONGER ? 2 : bytes < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + bytes);
  frame[0] = FINAL_TEXT;
  frame[1] = header === 2 ? bytes : header === 4 ? LONGER : LONGEST;
  if (header === 4) frame.writeUInt16BE(bytes, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(bytes), 2);
  frame.write(text, header);
  return frame;
}
