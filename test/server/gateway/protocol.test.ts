import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { serverMessageSchema } from "../../../shared/protocol.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { QUIET, connect, join, joinAsText, TextPlayer } from "../../support/players.ts";

describe("text", () => {
  test("the sample game comes out byte for byte", async () => {
    const sample = readFileSync(new URL("../../fixtures/sample-game.txt", import.meta.url), "utf8");
    const table = await connect(`${(await startDrivenServer()).url}/classic/zuckerville`, TextPlayer);
    let screen = String(table.frames[0]);
    for (const [, line] of sample.matchAll(/Command: (.*)/g)) screen += `${line}\n${await table.type(line)}`;
    expect(`${screen}\n`).toBe(sample);
    expect(await table.closed).toBe(1000);
  });

  test("bankruptcy closes the chickens table", async () => {
    const table = await connect(`${(await startDrivenServer()).url}/classic/chickens`, TextPlayer);
    table.socket.send("0\n".repeat(20));
    expect(await table.closed).toBe(1000);
    expect(table.frames.at(-1)).toMatch(/-\$9\.31[^]*Your farm lasted 9 days\.$/);
  });

  test("harvests and mornings end in a prompt, talk is bare, and a quiet tick sends nothing", async () => {
    const server = await startDrivenServer();
    const bob = await joinAsText(server.url, "Bob");
    const ada = await joinAsText(server.url, "Ada");
    await ada.type(QUIET);
    await ada.type("buy 1");
    await ada.type("plant");
    const seen = ada.frames.length;
    await bob.type("say Hello,  Ada");
    await server.advance(30_000);
    await ada.hears(/Tuesday/);
    expect(ada.frames.slice(seen)).toEqual([
      "Bob says: Hello,  Ada",
      "You harvested a beautiful flower.\n[10 $4] Command: ",
      expect.stringMatching(/^You earn a ribbon[^]*ribbons$/),
      "The sun rises on day 2, Tuesday.\n[30 $4] Command: ",
    ]);
  });

  test("each line gets exactly one frame, with the night that it caused inside", async () => {
    const ada = await joinAsText((await startDrivenServer()).url, "Ada");
    const seen = ada.frames.length;
    ada.socket.send("sleep\n\nquit\n");
    await ada.closed;
    expect(ada.frames.slice(seen)).toEqual([
      "You go to sleep.\nThe sun rises on day 2, Tuesday.\n[30 $5] Command: ",
      "[30 $5] Command: ",
      "Goodbye!",
    ]);
  });

  test("an event during a question repeats the question", async () => {
    const server = await startDrivenServer();
    const ada = await joinAsText(server.url, "Ada");
    await ada.type("reset");
    await server.advance(30_000);
    expect(await ada.hears(/Tuesday/)).toMatch(/\nAre you sure\? \(yes\/no\): $/);
    expect(await ada.type("no")).toBe("Nothing was changed.\n[30 $5] Command: ");
  });

  test.each(["/w/nowhere", "/classic/chess", "/classic/constructor", "/w/town/scores.csv", "/%"])(
    "%s is accepted, explained and closed",
    async (path) => {
      const visitor = await connect((await startDrivenServer()).url + path, TextPlayer);
      expect(await visitor.closed).toBe(4004);
      expect(visitor.frames).toEqual([expect.stringMatching(/no such world or table/)]);
    },
  );
});

describe("JSON", () => {
  test("a reply has the request's id, the lines, the prompt and the state", async () => {
    const ada = await join((await startDrivenServer()).url, "Ada");
    expect(await ada.type("farm start", "buy 5")).toMatchObject({
      type: "reply",
      id: 4,
      ok: true,
      lines: ["You bought 5 seeds."],
      prompt: "[0 $0] Command: ",
      state: {
        tick: 0,
        day: 1,
        weekday: "Monday",
        place: "garden",
        garden: { zuckerdollars: 0, seeds: 5, planted: 0, flowers: 0 },
        farm: {
          day: 1,
          rentCents: 1000,
          balanceCents: 10_000,
          chickens: 1,
          eggs: 0,
          grubs: 0,
          maxGrubs: 800,
          maxDozens: 0,
        },
        lawns: { cashCents: 0, daysWorked: 0, won: false },
      },
    });
    expect(await ada.type("buy 5")).toMatchObject({ ok: false, code: "not_enough_money" });
    await ada.type("plant", "reset", "no", "sleep anyway", "password", "", "quit");
    for (const frame of ada.frames) expect(serverMessageSchema.parse(frame)).toEqual(frame);
  });

  test("a morning follows the reply that caused it, without its lines", async () => {
    const ada = await join((await startDrivenServer()).url, "Ada");
    const reply = await ada.type("sleep");
    const morning = await ada.event("morning");
    expect(ada.frames.slice(-2)).toEqual([reply, morning]);
    expect([reply.state.day, morning.state.day, morning.lines]).toEqual([2, 2, []]);
  });

  test("a request for another day is refused", async () => {
    const ada = await join((await startDrivenServer()).url, "Ada");
    await ada.type("reset");
    expect(await ada.request({ line: "no", day: 9 })).toMatchObject({ code: "wrong_day", ask: "confirm" });
    await ada.type("no");
    expect((await ada.request({ line: "sleep", day: 1 })).ok).toBe(true);
    expect(await ada.request({ line: "mow", day: 1 })).toMatchObject({
      code: "wrong_day",
      state: { lawns: { daysWorked: 0 } },
    });
  });

  test("completion knows commands, items and names, and does not keep a player from going idle", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const [ada, bob] = [await join(server.url, "Ada"), await join(server.url, "Bob")];
    const complete = async (start) => (await ada.request({ complete: start })).completions;
    expect(await complete("fer")).toEqual(["fertilize"]);
    expect(await complete("buy 3 s")).toEqual(["scissors", "seeds", "students"]);
    await server.advance(119_000);
    expect(await complete("tell b")).toEqual(["Bob"]);
    await bob.type("sleep");
    await server.advance(2000);
    expect((await bob.event("morning")).state.day).toBe(2);
  });

  test("whatever else is sent is refused, changes nothing and leaves the connection open", async () => {
    const ada = await join((await startDrivenServer(["--rate-limit", 0])).url, "Ada");
    const before = ada.state;
    const nearMisses = fc.record({
      id: fc.jsonValue(),
      line: fc.jsonValue().filter((line) => typeof line !== "string"),
    });
    const frames = [
      ...fc.sample(fc.oneof(fc.string({ unit: "binary" }), fc.json(), nearMisses.map(JSON.stringify)), {
        seed: 1,
        numRuns: 300,
      }),
      '{"line":"buy 1"}',
      '{"id":1,"line":"buy 1","day":"1"}',
      '{"id":1,"line":"buy 1\\nbuy 1"}',
      '{"id":1e999,"line":"buy 1"}',
      "[".repeat(30_000) + "]".repeat(30_000),
    ];
    for (const frame of frames) {
      ada.socket.send(frame);
      expect(await ada.next((reply) => reply.type === "reply")).toMatchObject({
        ok: false,
        code: "malformed",
        state: before,
      });
    }
    ada.socket.send('{"id":"mine"}');
    expect((await ada.next((reply) => reply.type === "reply")).id).toBe("mine");
    expect((await ada.type("buy 1")).ok).toBe(true);
  });
});
