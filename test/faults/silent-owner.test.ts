/** The link from a standby to the owner dies without a sound, while the owner keeps its lease. */
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { Guests } from "../../server/gateway/guests.ts";
import { proxyRequest } from "../../server/gateway/proxy/request.ts";
import { proxySocket } from "../../server/gateway/proxy/socket.ts";
import { TEXT_FRAMING } from "../../server/gateway/sockets/framing.ts";
import { ClientSocket, WebSocketPeer } from "../../server/gateway/sockets/websocket-peer.ts";
import { LIMITS } from "../../shared/limits.ts";
import { CLOSE } from "../../shared/wire.ts";
import { ManualClock } from "../support/clock.ts";
import { TextPlayer } from "../support/players.ts";

async function listen() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(server, { url: `ws://127.0.0.1:${server.address().port}` });
}

async function startLink() {
  const [owner, standby] = [await listen(), await listen()];
  const hop = { address: owner.url, moved: new AbortController().signal, clock: new ManualClock() };
  return { owner, standby, hop };
}

test("a proxied player stays while the owner pings, and is told to reconnect once it stops", async () => {
  const { owner, standby, hop } = await startLink();
  new WebSocketServer({ server: standby, WebSocket: ClientSocket }).on("connection", (socket, request) => {
    const arrival = { socket: request.socket, framing: TEXT_FRAMING };
    const services = { clock: new ManualClock(), guests: new Guests() };
    void proxySocket(arrival, "/", hop, () => new WebSocketPeer(socket, arrival, services));
  });
  const ada = new TextPlayer(standby.url);
  const [far] = await once(new WebSocketServer({ server: owner }), "connection");
  for (let pings = 0; pings < 5; pings++) {
    far.ping();
    await once(far, "pong");
    await hop.clock.advance(LIMITS.pingMs);
  }
  far.send("Still here.");
  expect(await ada.next()).toBe("Still here.");
  await hop.clock.advance(LIMITS.missedPings * LIMITS.pingMs);
  expect(await ada.closed).toBe(CLOSE.moved);
});

test("a proxied request is given up", async () => {
  const { owner, standby, hop } = await startLink();
  fetch(standby.url.replace(/^ws/, "http")).catch(() => undefined);
  const [request, response] = await once(standby, "request");
  const answered = proxyRequest(request, response, "/w/town/days.csv", hop);
  await once(owner, "request");
  await hop.clock.advance(60_000);
  expect(await answered).toBe(false);
});
