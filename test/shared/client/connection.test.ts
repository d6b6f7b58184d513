import { once } from "node:events";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Connection } from "../../../shared/client/connection.ts";
import { Link } from "../../../shared/client/link.ts";
import { IN_TOWN, scriptedServer, stateWith, WELCOME } from "./scripted-server.ts";

afterEach(() => vi.useRealTimers());

async function open(options = {}) {
  const server = await scriptedServer();
  const shown = [];
  const phases = [];
  const connection = new Connection({
    url: server.url,
    WebSocket,
    onFrame: (frame) => shown.push(...frame.lines),
    onPhase: (phase) => phases.push(phase),
    ...options,
  });
  onTestFinished(() => connection.close());
  const reaches = (phase) => expect.poll(() => connection.phase).toBe(phase);
  return { server, connection, shown, phases, reaches };
}

async function signedIn(options) {
  const game = await open(options);
  const peer = await game.server.accept();
  await game.reaches("online");
  await Promise.all([game.connection.send("Ada"), peer.answer({ ...IN_TOWN, resume: "token-1" })]);
  return { ...game, peer };
}

test("replies find their requests in any order, and talk leaves the prompt alone", async () => {
  const { connection, peer, shown } = await signedIn();
  const replies = Promise.all([connection.send("one"), connection.send("two", 1)]);
  const [one, two] = [await peer.next(), await peer.next()];
  expect(two).toMatchObject({ line: "two", day: 1 });
  peer.send({ type: "reply", id: two.id, ok: true, lines: ["2"], prompt: "> " });
  peer.send({ type: "event", kind: "talk", lines: ["psst"] });
  peer.send({ type: "reply", id: one.id, ok: true, lines: ["1"] });
  expect((await replies).map((reply) => reply.lines)).toEqual([["1"], ["2"]]);
  expect(shown).toEqual(["Hello.", "2", "psst", "1"]);
  expect(connection.question.prompt).toBe("> ");
});

test("a line whose reply is lost is reported, and never sent again", async () => {
  const { server, connection, peer, shown, reaches } = await signedIn();
  const lost = connection.send("buy 5");
  await peer.next();
  peer.socket.terminate();
  await expect(lost).rejects.toMatchObject({ sent: true, message: expect.stringContaining('"buy 5" got no answer') });
  await expect(connection.send("plant")).rejects.toMatchObject({ sent: false });

  const second = await server.accept({ ...WELCOME, lines: ["Hello again."] });
  expect(await second.answer(IN_TOWN)).toMatchObject({ resume: "token-1", rejoin: true });
  await reaches("online");
  const [, heard] = await Promise.all([connection.send("look"), second.answer(IN_TOWN)]);
  expect(heard.line).toBe("look");
  expect(shown).not.toContain("Hello again.");
});

test("the report of a lost answer does not repeat it", async () => {
  const { connection, peer } = await signedIn();
  await Promise.all([connection.send("teacher"), peer.answer({ prompt: "Key: ", ask: "key", secret: true })]);
  const lost = connection.send("sesame");
  peer.socket.terminate();
  await expect(lost).rejects.toThrow(/^Your last line got no answer/);
});

test.each([1000, 1008, 4001, 4003, 4004])("it stays out after close %i", async (code) => {
  const { connection, peer, phases, reaches } = await signedIn();
  peer.socket.close(code);
  await reaches("closed");
  expect(phases).toEqual(["online", "closed"]);
  expect(connection.ending.code).toBe(code);
});

test.each([1001, 1009, 1012, 1013])("it comes back after close %i, with its newest token", async (code) => {
  const { server, connection, peer } = await signedIn();
  await Promise.all([connection.send("new password"), peer.answer({ ...IN_TOWN, resume: "token-2" })]);
  peer.socket.close(code);
  expect(await (await server.accept()).next()).toMatchObject({ resume: "token-2" });
});

test("a refused token falls back to the name", async () => {
  const { server, connection, reaches } = await open({ resume: "stale" });
  await (await server.accept()).answer({ code: "bad_token", prompt: "Name: ", ask: "name" });
  await reaches("online");
  expect(connection).toMatchObject({ token: undefined, state: undefined, question: { ask: "name" } });
});

test("a token is kept while the server is only busy", async () => {
  const { server } = await open({ resume: "good" });
  await (await server.accept()).answer({ code: "store_unavailable", prompt: "Name: ", ask: "name" });
  expect(await (await server.accept()).next()).toMatchObject({ resume: "good" });
});

test("it does not come back to a table, where that would start a new game", async () => {
  const { server, phases, reaches } = await open();
  const peer = await server.accept({ type: "event", kind: "welcome", lines: [], prompt: "[0 $5] Command: " });
  await reaches("online");
  peer.socket.terminate();
  await reaches("closed");
  expect(phases).toEqual(["online", "closed"]);
});

test("nothing is sent on a socket that is closing, and its close settles the request", async () => {
  const socket = Object.assign(new EventTarget(), { readyState: 2, send: vi.fn(), close() {} });
  const reply = new Link(socket, { frame() {}, closed() {} }).request({ ping: true });
  socket.dispatchEvent(Object.assign(new Event("close"), { code: 1006 }));
  expect([await reply, socket.send.mock.calls]).toEqual([undefined, []]);
});

test("retries back off to five seconds apart, and end with close()", async () => {
  const sockets = [];
  class Doomed extends EventTarget {
    constructor() {
      super();
      sockets.push({ socket: this, at: Date.now() });
    }
    close() {}
  }
  const fire = (type, fields) => sockets.at(-1).socket.dispatchEvent(Object.assign(new Event(type), fields));
  vi.useFakeTimers();
  const connection = new Connection({ url: "ws://unused", WebSocket: Doomed });
  fire("message", { data: JSON.stringify(WELCOME) });
  for (const longest of [250, 500, 1000, 2000, 4000, 5000, 5000]) {
    fire("close", { code: 1006 });
    vi.advanceTimersToNextTimer();
    const waited = sockets.at(-1).at - sockets.at(-2).at;
    expect(waited).toBeGreaterThanOrEqual(longest / 2);
    expect(waited).toBeLessThanOrEqual(longest);
  }
  fire("close", { code: 1006 });
  connection.close();
  expect(vi.getTimerCount()).toBe(0);
});

test("a quiet link is probed unseen, and a silent one is dropped", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { connection, peer, shown } = await signedIn();
  vi.advanceTimersByTime(15_000);
  // This is how a server that does not know the probe answers it.
  const probe = await peer.answer({ code: "malformed", lines: ["unseen"], state: stateWith({ tick: 15 }) });
  expect(probe).toEqual({ id: 2, ping: true });
  await Promise.all([connection.send("look"), peer.answer({ prompt: "> " })]);
  expect(connection.state.tick).toBe(15);
  expect(shown).toEqual(["Hello."]);

  vi.advanceTimersByTime(25_000);
  peer.socket.ping();
  await once(peer.socket, "pong");
  vi.advanceTimersByTime(25_000);
  expect(connection.phase).toBe("online");
  vi.advanceTimersByTime(5000);
  expect(connection.phase).toBe("reconnecting");
});

test("signing out waits for the link, backs out of any question, and is not heard by the listeners", async () => {
  const { server, connection, peer, shown, phases, reaches } = await signedIn();
  peer.socket.terminate();
  await reaches("reconnecting");
  connection.signOut();
  for (const code of ["store_unavailable", undefined]) {
    const next = await server.accept();
    expect(await next.answer({ ...IN_TOWN, lines: ["Welcome back, Ada."] })).toMatchObject({ rejoin: true });
    expect(await next.answer(IN_TOWN)).toMatchObject({ line: "" });
    expect(await next.answer({ code })).toMatchObject({ line: "sign out" });
  }
  await reaches("closed");
  expect([shown, phases]).toEqual([["Hello."], ["online", "reconnecting"]]);
});

test("signing out with a token that is gone sends no line, which would be taken for a name", async () => {
  const { server, connection, peer, reaches } = await signedIn();
  peer.socket.close(1000);
  await reaches("closed");
  connection.signOut();
  const next = await server.accept();
  const heard = [];
  next.socket.on("message", (data) => heard.push(JSON.parse(data)));
  await next.answer({ code: "bad_token", prompt: "Name: ", ask: "name" });
  await once(next.socket, "close");
  expect(heard).toEqual([{ id: 1, resume: "token-1", rejoin: true }]);
  expect(connection.phase).toBe("closed");
});

test("control characters are removed, and frames that make no sense are passed over", async () => {
  const { connection, peer, shown } = await signedIn();
  for (const junk of ["not json", "null", '{"type":"event","lines":[7]}', '{"type":"new","lines":["x"]}']) {
    peer.socket.send(junk);
  }
  const hostile = { lines: ["  a\x1b[2J\rb\u202Ec\u009b\x07"], prompt: "\x1b]0;title\x07> " };
  await Promise.all([connection.send("look"), peer.answer(hostile)]);
  expect(shown).toEqual(["Hello.", "  a[2J bc"]);
  expect(connection.question.prompt).toBe("]0;title> ");
});
