/** Clients that run into the limits, in a process of their own: `node nuisances.mjs KIND PORT`. */
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";

const [kind, port] = process.argv.slice(2);
const PASSWORD = "bench-password";

/** Acts on a connection until it closes, then on another, for as long as this process lives. */
async function keepOn(act, protocols = []) {
  for (;;) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}`, protocols).on("error", () => {});
    const closed = new Promise((resolve) => socket.on("close", resolve));
    await once(socket, "open");
    await Promise.race([act(socket).then(() => closed), closed]);
    await setTimeout(100);
  }
}

/** Sends as fast as the server reads. */
async function flood(socket, frame) {
  while (socket.readyState === WebSocket.OPEN) {
    if (socket.bufferedAmount < 100_000) for (let i = 0; i < 500; i++) socket.send(frame);
    await setTimeout(10);
  }
}

function signIn(socket, name) {
  socket.send(`${name}\n${PASSWORD}`);
}

const times = (count, start) => Array.from({ length: count }, (_, index) => start(index));

const KINDS = {
  none: () => setTimeout(3_600_000),
  floods: () => [
    keepOn((socket) => flood(socket, "look")),
    keepOn((socket) => flood(socket, '{"id":1,"line":"look"}'), ["zuckerville.v1.json"]),
  ],
  "slow-readers": () =>
    times(20, (index) =>
      keepOn(async (socket) => {
        signIn(socket, `Slow${index}`);
        socket.pause();
        for (; socket.readyState === WebSocket.OPEN; await setTimeout(1000)) socket.send("rules\n".repeat(20));
      }),
    ),
  "silent-sockets": () => times(2000, (index) => setTimeout(index).then(() => keepOn(async () => {}))),
  "sign-in-storm": () => times(600, (index) => keepOn(async (socket) => signIn(socket, `Storm${index}`))),
  "oversized-frames": () => times(10, () => keepOn(async (socket) => socket.send("x".repeat(1_000_000)))),
};

console.log("ready");
await Promise.all([KINDS[kind]()].flat());
