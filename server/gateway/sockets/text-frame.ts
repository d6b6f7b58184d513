const FINAL_TEXT = 0x81;
const [LONGER, LONGEST] = [126, 127];

/**
 * A server's WebSocket text frame (RFC 6455, section 5.2) in one piece. `ws` writes the header and the text
 * apart, which shows in a profile of small replies. Short ASCII needs no buffer, and comes as a Latin-1 string.
 */
export function textFrame(text: string): Buffer | string {
  const bytes = Buffer.byteLength(text);
  if (bytes < LONGER && bytes === text.length) return String.fromCharCode(FINAL_TEXT, bytes) + text;
  const header = bytes < LONGER ? 2 : bytes < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + bytes);
  frame[0] = FINAL_TEXT;
  frame[1] = header === 2 ? bytes : header === 4 ? LONGER : LONGEST;
  if (header === 4) frame.writeUInt16BE(bytes, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(bytes), 2);
  frame.write(text, header);
  return frame;
}
