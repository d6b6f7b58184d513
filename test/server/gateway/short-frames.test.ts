import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Sender, WebSocketServer } from "ws";
import { takeShortFrames } from "../../../server/gateway/sockets/short-frames.ts";

const http = createServer().listen(0, "127.0.0.1");
const server = new WebSocketServer({ server: http, allowSynchronousEvents: false });
await once(http, "listening");
afterAll(() => void http.close());

const frameOf = (payload, options = {}) =>
  Buffer.concat(Sender.frame(Buffer.from(payload), { fin: true, opcode: 1, mask: true, ...options }));
const [PONG, CLOSE] = [frameOf("", { opcode: 10 }), frameOf("", { opcode: 8 })];

/** Has the server read each of `reads` apart, and resolves with what it made of them once the socket has closed. */
async function read(reads) {
  const client = connect(http.address().port, "127.0.0.1").setNoDelay().resume();
  client.write(
    `GET / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`,
  );
  const [webSocket, { socket }] = await once(server, "connection");
  const seen = { lines: [], byWs: 0, pongs: 0, error: undefined };
  takeShortFrames(socket, { heard: (text) => seen.lines.push(text) });
  webSocket.on("message", (data) => (seen.lines.push(String(data)), seen.byWs++));
  webSocket.on("pong", () => seen.pongs++).on("error", ({ code }) => (seen.error = code));
  const closed = new Promise((resolve) => webSocket.on("close", resolve));
  for (const bytes of reads) {
    client.write(bytes);
    await once(socket, "data");
  }
  client.end(CLOSE);
  await closed;
  return seen;
}

test("short lines are taken, before a pong and after it, until ws has had anything else", async () => {
  const lines = ["look", "", "a".repeat(125), "say héllo", "time"];
  const [first, ...rest] = lines.map((line) => frameOf(line));
  expect(await read([first, PONG, ...rest])).toEqual({ lines, byWs: 2, pongs: 1 });
});

test.each([
  ["WS_ERR_EXPECTED_MASK", frameOf("look at", { mask: false })],
  ["WS_ERR_INVALID_UTF8", frameOf([0x6c, 0xff])],
])("ws still refuses a frame with %s", async (error, frame) => {
  expect(await read([frameOf("look"), frame])).toMatchObject({ lines: ["look"], error });
});

test("however the bytes are cut into reads, each line comes once and in order", async () => {
  const line = fc.oneof(fc.string(), fc.string({ unit: "grapheme" }), fc.string({ minLength: 124, maxLength: 127 }));
  const property = fc.asyncProperty(fc.array(fc.tuple(line, fc.nat(9))), async (sent) => {
    const reads = [];
    for (const [text, cut] of sent) {
      const frame = frameOf(text);
      if (cut === 0) reads.push(Buffer.concat([reads.pop() ?? PONG, frame]));
      else if (cut < 3) reads.push(frame.subarray(0, cut), frame.subarray(cut));
      else reads.push(frame);
    }
    expect((await read(reads)).lines).toEqual(sent.map(([text]) => text));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
