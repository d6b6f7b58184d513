import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Hasher } from "../../../server/gateway/sign-in/secrets.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsText, JsonPlayer, TextPlayer } from "../../support/players.ts";

const purses = (frames) => frames.flatMap((frame) => /^You now have \$(\d+)/.exec(frame)?.[1] ?? []).map(Number);
const from6 = (length) => Array.from({ length }, (_, i) => i + 6);

/** Resolves once the server has read everything that was sent before. */
function received({ socket }) {
  socket.ping();
  return once(socket, "pong");
}

describe("lines", () => {
  test("500 characters are fine and 501 are not", async () => {
    const ada = await join((await startDrivenServer()).url, "Ada");
    expect((await ada.type(`say ${"🌻".repeat(496)}`)).ok).toBe(true);
    expect(await ada.type(`buy 1${" ".repeat(496)}`)).toMatchObject({
      code: "line_too_long",
      state: { garden: { seeds: 0 } },
    });
  });

  test("a frame over 64 KiB closes with 1009", async () => {
    const { url } = await startDrivenServer();
    const [ada, bob] = [await joinAsText(url, "Ada"), await join(url, "Bob")];
    expect(await ada.type("x".repeat(65_536))).toMatch(/500 characters/);
    ada.socket.send("x".repeat(65_537));
    expect(await ada.closed).toBe(1009);
    await bob.hears(/Ada leaves town/);
  });

  test("a burst runs at once, and the rest wait their turn at 20 a second", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const ada = await joinAsText(server.url, "Ada");
    await server.advance(1000);
    ada.socket.send("deposit 1\n".repeat(140));
    await ada.hears(/have \$105\b/);
    await server.advance(1000);
    await ada.hears(/have \$125\b/);
    await received(ada);
    expect(purses(ada.frames)).toEqual(from6(120));
    await server.advance(1000);
    await ada.hears(/have \$145\b/);
  });

  test("5,000 lines in one frame get one notice, and none runs", async () => {
    const ada = await joinAsText((await startDrivenServer()).url, "Ada");
    expect(await ada.type("deposit 1\n".repeat(5000))).toMatch(/^Too many lines.*20 a second/);
    expect(await ada.type("deposit 1")).toMatch(/^You now have \$6\n/);
  });

  test("5,000 frames get one notice, and what ran has no gap", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const [ada, bob] = [await joinAsText(server.url, "Ada"), await join(server.url, "Bob")];
    await server.advance(1000);
    for (let i = 0; i < 5000; i++) ada.socket.send("deposit 1");
    await received(ada);
    expect((await bob.type("buy 1")).ok).toBe(true);
    await server.advance(11_000);
    await ada.hears(/have \$305\b/);
    expect(ada.frames.filter((frame) => frame.startsWith("Too many"))).toHaveLength(1);
    expect(purses(ada.frames)).toEqual(from6(300));
  });

  test("a paste of long lines is still one paste after its socket has been rested", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const ada = await joinAsText(server.url, "Ada");
    await server.advance(1000);
    for (let i = 0; i < 3500; i++) ada.socket.send("deposit 1".padEnd(260));
    let allRead = false;
    void received(ada).then(() => (allRead = true));
    // The clock moves only while the server has stopped reading, as a paste leaves no gaps of its own.
    const sockets = vi.spyOn(WebSocket.prototype, "pause");
    onTestFinished(() => sockets.mockRestore());
    await expect.poll(() => sockets.mock.contexts.length).toBe(1);
    await expect
      .poll(async () => (sockets.mock.contexts[0].isPaused && (await server.advance(1000)), allRead))
      .toBe(true);
    await server.advance(11_000);
    await ada.hears(/have \$305\b/);
    expect(ada.frames.filter((frame) => frame.startsWith("Too many"))).toHaveLength(1);
    expect(purses(ada.frames)).toEqual(from6(300));
  });

  test("a line that follows a refused frame of many lines is answered", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const ada = await joinAsText(server.url, "Ada");
    for (const frame of ["time\n".repeat(110), "time\n".repeat(5000), "deposit 1"]) ada.socket.send(frame);
    await received(ada);
    await server.advance(1000);
    expect(await ada.hears(/You now have/)).toMatch(/\$6\n/);
  });

  test("in JSON, every id gets its own answer", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const ada = await join(server.url, "Ada");
    await server.advance(1000);
    const pending = Array.from({ length: 400 }, () => ada.type("deposit 1"));
    await received(ada);
    await server.advance(11_000);
    const replies = await Promise.all(pending);
    expect(replies.map((reply) => reply.code)).toEqual([
      ...Array(300).fill(undefined),
      ...Array(100).fill("rate_limited"),
    ]);
    expect(ada.state.garden.zuckerdollars).toBe(305);
  });

  test("10 seconds of flooding closes with 1008", async () => {
    const server = await startDrivenServer();
    const table = await connect(`${server.url}/classic/zuckerville`, TextPlayer);
    for (let second = 0; second < 10; second++) {
      table.socket.send("wait\n".repeat(400));
      await received(table);
      await server.advance(1000);
    }
    table.socket.send("wait\n".repeat(400));
    expect(await table.closed).toBe(1008);
    expect(table.frames.at(-1)).toMatch(/20 lines a second for 10 seconds/);
  });

  test("a socket that sends nothing but junk is read slowly", async () => {
    const server = await startDrivenServer();
    const [flooder, bob] = [await joinAsText(server.url, "Ada"), await join(server.url, "Bob")];
    for (let i = 0; i < 10; i++) flooder.socket.send("\n".repeat(60_000));
    const notices = () => flooder.frames.filter((frame) => frame.startsWith("Too many")).length;
    await expect.poll(notices).toBeGreaterThanOrEqual(2);
    expect((await bob.type("buy 1", "plant", "look")).ok).toBe(true);
    expect(notices()).toBeLessThan(5);
    await expect.poll(() => server.advance(1000).then(notices)).toBe(10);
  });

  test("--rate-limit 0 lifts the limits on lines and talk", async () => {
    const ada = await joinAsText((await startDrivenServer(["--rate-limit", 0])).url, "Ada");
    ada.socket.send(`${"say hi\n".repeat(1000)}quit`);
    await ada.closed;
    expect(ada.frames.filter((frame) => frame.startsWith("You say"))).toHaveLength(1000);
  });

  test("talk is limited to 5 lines in 5 seconds, which signing in again does not reset", async () => {
    const server = await startDrivenServer();
    expect((await (await join(server.url, "Ada")).type("say 1", "chat 2", "emote 3", "say 4", "say 5")).ok).toBe(true);
    const ada = await join(server.url, "Ada");
    expect((await ada.type("say 6")).code).toBe("rate_limited");
    await server.advance(5000);
    expect((await ada.type("say 6")).ok).toBe(true);
  });
});

describe("sockets", () => {
  test("a reader that stops during heavy chat is dropped, and the others play on", async () => {
    const { url } = await startDrivenServer(["--rate-limit", 0]);
    const [slow, ada] = [await joinAsText(url, "Slow"), await joinAsText(url, "Ada")];
    slow.socket.pause();
    // The kernel's own buffers fill first, and how large they are varies.
    for (let rounds = 0; rounds < 1000 && /Slow/.test(await ada.type("who")); rounds++) {
      ada.socket.send(`${`tell Slow ${"語".repeat(480)}\n`.repeat(40)}time`);
      await ada.hears(/It is day/);
    }
    expect(await ada.type("who")).toMatch(/^1 player in town/);
    slow.socket.resume();
    expect(await slow.closed).toBe(1008);
    expect(slow.frames.at(-1)).toMatch(/1 MiB/);
  });

  test("an idle player is pinged every 25 seconds, and one who misses two pings is dropped", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const [idle, dead] = [await join(server.url, "Idle"), await join(server.url, "Dead", { autoPong: false })];
    for (let beat = 1; beat <= 5; beat++) {
      const pinged = once(idle.socket, "ping");
      await server.advance(25_000);
      await pinged;
      expect((await idle.type("who")).text.includes("Dead")).toBe(beat < 3);
    }
    expect(await dead.closed).toBe(1006);
  });

  test("signing in may take 10 minutes", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const [visitor, ada] = [await connect(server.url, TextPlayer), await join(server.url, "Ada")];
    server.clock.stall(599_000);
    await server.advance(0);
    expect(await visitor.type("Bob")).toMatch(/Choose a password: $/);
    await server.advance(1000);
    expect(await visitor.closed).toBe(1000);
    expect(visitor.frames.at(-1)).toMatch(/10 minutes/);
    expect((await ada.type("time")).ok).toBe(true);
  });

  test("a full server says so, and has room again when somebody leaves", async () => {
    const { url, http } = await startDrivenServer(["--max-connections", 1]);
    const ada = await join(url, "Ada");
    const extra = await connect(url, TextPlayer);
    expect(await extra.closed).toBe(1013);
    expect(extra.frames).toEqual([expect.stringMatching(/full.* 1 connection/)]);
    await ada.type("quit");
    await expect.poll(async () => (await fetch(`${http}/metrics`)).text()).toMatch(/^zuckerville_connections 0$/m);
    expect((await join(url, "Bob")).state.name).toBe("Bob");
  });

  test("a page from another origin needs --allow-origin", async () => {
    const { url, http } = await startDrivenServer(["--allow-origin", "https://school.example/"]);
    for (const origin of [http, "https://school.example"]) await connect(url, JsonPlayer, { origin });
    for (const origin of ["https://other.example", "http://school.example", "http://127.0.0.1:1", "null"]) {
      await expect(connect(url, JsonPlayer, { origin })).rejects.toThrow(/403|closed/);
    }
  });
});

test("a storm of sign-ins past the queue's limit is refused at once, and the rest are served", async () => {
  const hasher = new Hasher(4, true);
  const results = await Promise.allSettled(Array.from({ length: 600 }, () => hasher.hash("password")));
  const refused = results.filter((result) => result.status === "rejected");
  expect(refused.length).toBeGreaterThanOrEqual(97);
  expect(refused.length).toBeLessThanOrEqual(100);
  expect(new Set(refused.map(({ reason }) => reason.code))).toEqual(new Set(["busy"]));
});
