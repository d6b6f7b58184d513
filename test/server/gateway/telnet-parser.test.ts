import fc from "fast-check";
import { expect, test } from "vitest";
import { LineReader } from "../../../server/gateway/telnet/line-reader.ts";
import { Negotiation } from "../../../server/gateway/telnet/negotiation.ts";
import { MOST_SUB_BYTES, TelnetParser } from "../../../server/gateway/telnet/parser.ts";
import { DO, DONT, IAC, NAWS, SB, SE, WILL, windowOf, WONT } from "./raw-client.ts";

const [INTERRUPT, ERASE_CHARACTER, ERASE_LINE] = [244, 247, 248];
const SEEDED = { seed: 23, numRuns: 300 };
const byte = fc.oneof(fc.constantFrom(IAC, SB, SE, DO, WILL, NAWS, 0, 10, 13), fc.nat(255));
const escaped = (bytes) => [...bytes].flatMap((each) => (each === IAC ? [IAC, IAC] : [each]));
const bytesOf = (...parts) => parts.flatMap((part) => [...Buffer.from(part)]);

function tokensOf(bytes) {
  const parser = new TelnetParser(new Map());
  return bytes.flatMap((each) => parser.read(each) ?? []);
}

function read(pieces) {
  const answers = [];
  const [negotiation, reader] = [new Negotiation((bytes) => answers.push(...bytes)), new LineReader()];
  const lines = pieces.flatMap((piece) => reader.read(negotiation.read(Buffer.from(piece))));
  return { lines, answers, columns: negotiation.columns };
}

const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 9 }));
function split(bytes, lengths) {
  const [rest, pieces] = [[...bytes], []];
  while (rest.length > 0) pieces.push(rest.splice(0, lengths.next().value));
  return pieces;
}

test("any tokens are read back as they were written", () => {
  const kind = fc.constant;
  const token = fc.oneof(
    fc.record({ kind: kind("text"), byte }),
    fc.record({ kind: kind("command"), command: fc.integer({ min: 236, max: SB - 1 }) }),
    fc.record({ kind: kind("option"), verb: fc.constantFrom(DO, DONT, WILL, WONT), option: byte }),
    fc.record({ kind: kind("sub"), option: byte, data: fc.array(byte).map((data) => Buffer.from(data)) }),
  );
  const write = {
    text: (each) => escaped([each.byte]),
    command: ({ command }) => [IAC, command],
    option: ({ verb, option }) => [IAC, verb, option],
    sub: ({ option, data }) => [IAC, SB, option, ...escaped(data), IAC, SE],
  };
  fc.assert(
    fc.property(fc.array(token), (tokens) => {
      expect(tokensOf(tokens.flatMap((each) => write[each.kind](each)))).toEqual(tokens);
    }),
    SEEDED,
  );
});

test("a subnegotiation that is too long is dropped whole, and none of it is typed", () => {
  const sub = (length) => [IAC, SB, 201, ...Array(length).fill(10), IAC, SE];
  expect(tokensOf([...sub(MOST_SUB_BYTES + 1), ...sub(MOST_SUB_BYTES)]).map(({ data }) => data.length)).toEqual([4096]);
});

test("any bytes read the same however they are split, and a line after them is read", () => {
  const ending = bytesOf([0, 0, 0, IAC, SE, IAC, ERASE_LINE], "look\r\n");
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 200, size: "max" }), sizes, (junk, lengths) => {
      const whole = read([[...junk, ...ending]]);
      expect(read(split([...junk, ...ending], lengths))).toEqual(whole);
      expect(whole.lines.at(-1)).toBe("look");
    }),
    SEEDED,
  );
});

test("text reads the same with any line ending, split anywhere, and with commands anywhere", () => {
  const line = fc.string({ unit: fc.constantFrom("a", " ", "é", "語", "🌻", "ÿ"), maxLength: 8 });
  const ending = fc.constantFrom("\r\n", "\n", "\r", "\r\0", "\n\r");
  const commands = fc.infiniteStream(
    fc.constantFrom([], [IAC, 241], [IAC, WILL, 13], windowOf(10), [IAC, SB, 24, 10, 13, IAC, SE]),
  );
  fc.assert(
    fc.property(fc.array(line), ending, commands, sizes, (lines, end, noise, lengths) => {
      const bytes = bytesOf(...lines.map((each) => each + end)).flatMap((each) => [...noise.next().value, each]);
      expect(read(split(bytes, lengths)).lines).toEqual(lines);
    }),
    SEEDED,
  );
});

test.each([
  [255, 24],
  [80, 255],
  [255, 255],
  [511, 240],
  [240, 240],
])("a window of %i by %i is read, whether or not the client doubles 255", (columns, rows) => {
  const size = [columns >> 8, columns & 255, rows >> 8, rows & 255];
  for (const sent of [escaped(size), size]) {
    expect(read([[IAC, SB, NAWS, ...sent, IAC, SE], "look\r\n"])).toMatchObject({ columns, lines: ["look"] });
  }
});

test("keys and commands erase, and keys with no job do nothing", () => {
  const keys = ["sa🌻\b\x7Fay\x1B[A\x1B[15~\x1BOP\x07 hi\r\0", "oops\x15no\x03look\r\n"];
  const commands = ["no", [IAC, INTERRUPT], "whé", [IAC, ERASE_CHARACTER], "o\r\nno", [IAC, ERASE_LINE], "map\r\n"];
  expect(read([...keys, ...commands]).lines).toEqual(["say hi", "look", "who", "map"]);
});

test("a Synch spoils no line, whichever of its bytes was urgent and so never arrives", () => {
  expect(read([[IAC], "look\r\n", [242], "map\r\n"]).lines).toEqual(["look", "map"]);
});
