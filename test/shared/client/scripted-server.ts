/** A real WebSocket server whose every word the test chooses, for what an honest server will not do on demand. */
import { on, once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";

export const WELCOME = { type: "event", kind: "welcome", lines: ["Hello."], prompt: "Name: ", ask: "name" };

export function stateWith({ clock = {}, crop = null, ...rest } = {}) {
  return {
    name: "Ada",
    tick: 0,
    day: 1,
    weekday: "Monday",
    place: "garden",
    asleep: false,
    round: null,
    clock: { running: true, paused: false, tickMs: 1000, dayTicks: 30, ticksLeft: 30, ...clock },
    garden: { zuckerdollars: 5, seeds: 0, planted: 0, flowers: 0, crop },
    farm: null,
    lawns: { cashCents: 250, daysWorked: 0, won: false },
    ...rest,
  };
}

export const IN_TOWN = { prompt: "[0 $5] Command: ", state: stateWith() };

function peerOf(socket) {
  const messages = on(socket, "message");
  const send = (frame) => socket.send(JSON.stringify(frame));
  const next = async () => JSON.parse(String((await messages.next()).value[0]));
  return {
    socket,
    send,
    next,
    /** Answers the next request, and returns it. */
    async answer(fields) {
      const request = await next();
      send({ type: "reply", id: request.id, ok: fields.code === undefined, lines: [], ...fields });
      return request;
    },
  };
}

export async function scriptedServer() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const arrivals = on(server, "connection");
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    /** Greets the next client to connect. */
    async accept(welcome = WELCOME) {
      const peer = peerOf((await arrivals.next()).value[0]);
      peer.send(welcome);
      return peer;
    },
  };
}
