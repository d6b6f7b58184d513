import { describe, expect, test } from "vitest";
import { CLOSE } from "../../../shared/wire.ts";
import { Visitor } from "../../simulation/host.ts";
import { HUNG, REFUSED, REPLY_LOST, SMOOTH } from "../../simulation/store-link.ts";
import { heardOf, openTown } from "./stage.ts";
import { depositedIn } from "../../simulation/host.ts";
import { GARDENS } from "../../../server/world/games/garden/records.ts";

const SLOW = { ...SMOOTH, arrivalsMs: [500] };
const deposited = (world) => GARDENS.of(world, 1).deposited;

describe("saved before said", () => {
  test("the player, a bystander and a reader all wait for the batch", async () => {
    const { stage, host, ada } = await openTown();
    const bob = await stage.join(host, "Bob");
    host.journeyOf = () => SLOW;
    const [move, look, slip] = [ada.type(["deposit 3", "chat hi"]), bob.type("who"), bob.type("deposit x")];
    let read;
    await stage.pass(0);
    void host.engine.read(deposited).then((seen) => (read = seen));
    await stage.pass(400);
    expect([move.answer, look.answer, slip.answer, read, ...heardOf(bob, "talk")]).toEqual(Array(4).fill(undefined));

    await stage.pass(200);
    expect([stage.deposited, read, heardOf(bob, "talk").length]).toEqual([3, 3, 1]);
    expect(depositedIn(move.answer.view)).toBe(3);
    expect(look.answer.code).toBeUndefined();
    expect(slip.answer.code).toBeDefined();
  });

  test("lines that come together are one batch, and those that come meanwhile are the next", async () => {
    const { stage, host, ada } = await openTown();
    host.journeyOf = () => SLOW;
    stage.batches = [];
    const answers = [];
    const deposit = (amount) => ada.type(`deposit ${amount}`, ({ view }) => answers.push(depositedIn(view)));
    [1, 2].forEach(deposit);
    await stage.pass(100);
    [4, 8].forEach(deposit);
    await stage.pass(1000);
    expect(answers).toEqual([1, 3, 7, 15]);
    expect(stage.batches.map(({ changes }) => [...changes.keys()])).toEqual([["garden.player:1"], ["garden.player:1"]]);
  });

  test("a line that is played during a save waits for the next, and the first answer shows nothing of it", async () => {
    const { stage, host, ada } = await openTown();
    const bob = await stage.join(host, "Bob");
    host.journeyOf = () => SLOW;
    const first = ada.type("deposit 1");
    await stage.pass(1);
    const second = ada.type(["deposit 2", "chat hi"]);
    await stage.pass(700);
    expect([depositedIn(first.answer.view), stage.deposited]).toEqual([1, 1]);
    expect([second.answer, ...heardOf(bob, "talk")]).toEqual([undefined]);
    await stage.pass(500);
    expect([depositedIn(second.answer.view), stage.deposited, heardOf(bob, "talk").length]).toEqual([3, 3, 1]);
  });

  test("a class's lines are saved in halves", async () => {
    const { stage, host } = await openTown();
    const others = Array.from({ length: 39 }, (_, i) => new Visitor(host, `Player${i}`));
    await stage.pass(50);
    stage.batches = [];
    for (const visitor of others) visitor.type("deposit 1");
    await stage.pass(50);
    expect(stage.batches.map(({ changes }) => changes.size)).toEqual([20, 19]);
  });

  test("a line that only looks does not wait for the store", async () => {
    const { stage, host, ada } = await openTown();
    host.journeyOf = () => HUNG;
    expect((await stage.type(ada, "status")).answer.view.state.name).toBe("Ada");
  });

  test("a crowd larger than one chunk of messages hears every line, in order", async () => {
    const { stage, host, ada } = await openTown();
    const crowd = Array.from({ length: 600 }, (_, index) => new Visitor(host, `Player${index}`));
    await stage.pass(10);
    ada.type("chat one", () => ada.type("chat two"));
    await stage.pass(10);
    for (const visitor of crowd)
      expect(
        heardOf(visitor, "talk")
          .map(({ text }) => text)
          .join(),
      ).toMatch(/one,.*two$/);
  });
});

describe("a retried write", () => {
  test.each([
    ["its reply is lost", REPLY_LOST],
    ["it never arrives", HUNG],
    ["a copy arrives after later batches", { ...SMOOTH, arrivalsMs: [1, 3500] }],
  ])("is applied exactly once when %s", async (_how, journey) => {
    const { stage, host, ada } = await openTown();
    const journeys = [journey];
    host.journeyOf = (method) => (method === "write" && journeys.shift()) || SMOOTH;
    const tickets = [await stage.type(ada, "deposit 10"), await stage.type(ada, "deposit 1")];
    await stage.pass(4000);
    expect(tickets.map(({ answer }) => depositedIn(answer.view))).toEqual([10, 11]);
    expect(stage.deposited).toBe(11);
  });
});

describe("a full batch that follows one in flight", () => {
  /** Sixteen deposits make two batches. Each write takes the next of `journeys`. */
  async function rush(journeys, ms) {
    const { stage, host, ada } = await openTown();
    host.journeyOf = (method) => (method === "write" && journeys.shift()) || SMOOTH;
    const answers = [];
    for (let line = 0; line < 16; line++) {
      ada.type("deposit 1", ({ view }) => answers.push([depositedIn(view), depositedIn(view) <= stage.deposited]));
    }
    await stage.pass(ms);
    return { stage, host, ada, answers };
  }
  const ALL_IN_ORDER = Array.from({ length: 16 }, (_, line) => [line + 1, true]);

  test("does not wait for the first one's answer", async () => {
    expect((await rush([SLOW, SLOW], 600)).answers).toEqual(ALL_IN_ORDER);
  });

  test.each([
    ["it overtakes the first", [SLOW, SMOOTH]],
    ["the first never arrives", [HUNG, SMOOTH]],
    ["the first's reply is lost", [REPLY_LOST, SMOOTH]],
    ["its own reply is lost", [SMOOTH, REPLY_LOST]],
    ["it is refused", [SMOOTH, REFUSED]],
    ["it is refused, and the first outlasts the lease", [{ ...SMOOTH, replyMs: 5500, timeoutMs: 6000 }, REFUSED]],
  ])("is saved once, answered in order and raises no alarm when %s", async (_how, journeys) => {
    const { stage, host, answers } = await rush(journeys, 7000);
    expect([answers, stage.deposited]).toEqual([ALL_IN_ORDER, 16]);
    expect(host.logs.join()).not.toContain("lost saved moves");
  });

  test("has its own failure logged", async () => {
    expect((await rush([SMOOTH, REFUSED], 1000)).host.logs.join()).toContain("The store failed");
  });

  test("is part of the same outage as the first, and players hear of that once", async () => {
    const outage = Array(12).fill(REFUSED);
    const { ada, answers } = await rush([...outage, SLOW, SLOW], 7000);
    expect(answers).toEqual(ALL_IN_ORDER);
    expect(heardOf(ada, "notice").map(({ text }) => /cannot save|can save again/.exec(text)?.[0])).toEqual([
      "cannot save",
      "can save again",
    ]);
  });
});

describe("while the store is away", () => {
  test("the line in flight waits, and a new one is refused unapplied after 5 seconds", async () => {
    const { stage, host, ada } = await openTown();
    host.journeyOf = () => REFUSED;
    const [first, second] = [await stage.type(ada, "deposit 1"), await stage.type(ada, "deposit 10")];
    await stage.pass(4900);
    expect(second.answer).toBeUndefined();
    await stage.pass(400);
    // A view would show the first line's unsaved dollar.
    expect(second.answer).toEqual({ code: "store_unavailable", lines: [expect.stringContaining("not run")] });
    await stage.pass(60_000);
    expect([first.answer, ada.closeCode, host.isPlayable]).toEqual([undefined, undefined, false]);

    host.journeyOf = () => SMOOTH;
    await stage.pass(300);
    expect([first.answer.code, stage.deposited, host.isPlayable]).toEqual([undefined, 1, true]);
    expect(heardOf(ada, "notice").map(({ text }) => text)).toEqual([
      expect.stringContaining("cannot save"),
      expect.stringContaining("play goes on"),
    ]);
    expect(host.logs.filter((line) => line.includes("store failed"))).toHaveLength(1);
  });

  test("a player who leaves is signed out once it is back, and so is one whose sign-in was waiting", async () => {
    const { stage, host, ada } = await openTown();
    host.journeyOf = () => REFUSED;
    await stage.type(ada, "deposit 1");
    ada.leave();
    await stage.pass(20_000);
    (await stage.join(host, "Bob")).leave();
    await stage.pass(1000);
    host.journeyOf = () => SMOOTH;
    await stage.pass(300);
    expect([host.engine.players, host.engine.isUnused]).toEqual([0, true]);
  });

  test("so is one who left before their sign-in was played, in the last batch that was taken", async () => {
    const { stage, host, ada } = await openTown();
    host.journeyOf = () => REFUSED;
    for (let line = 0; line < 15; line++) ada.type("deposit 1");
    new Visitor(host, "Bob").leave();
    await stage.pass(20_000);
    expect(host.engine.players).toBe(2);
    host.journeyOf = () => SMOOTH;
    await stage.pass(500);
    expect(host.engine.players).toBe(1);
  });

  test("a read is answered from what is saved, at today's time, if the store can still be read", async () => {
    const { stage, host, ada } = await openTown();
    await stage.type(ada, "deposit 1");
    host.journeyOf = (method) => (method === "write" ? REFUSED : SMOOTH);
    await stage.type(ada, "deposit 10");
    await stage.pass(2000);
    const askedMs = host.clock.epochMs();
    const reading = host.engine.read((world) => [deposited(world), world.epochMs >= Math.floor(askedMs)]);
    await stage.pass(1000);
    expect(await reading).toEqual([1, true]);
  });

  test("a read is refused, also one in flight when the world turns out to have moved", async () => {
    const { stage, host, ada } = await openTown();
    const { engine } = host;
    host.journeyOf = () => REFUSED;
    await stage.boot();
    ada.act(() => undefined);
    host.clock.freeze(1500);
    const outcomes = [];
    const read = () => engine.read(deposited).catch(({ code }) => outcomes.push(code));
    void read();
    await stage.pass(2000);
    void read();
    await stage.pass(7000);
    expect(outcomes).toHaveLength(1);
    host.journeyOf = () => SMOOTH;
    await stage.pass(300);
    void read();
    await stage.pass(10);
    expect(outcomes).toEqual(Array(3).fill("store_unavailable"));
  });
});

describe("an owner answers only while its lease holds", () => {
  test("one that wakes from a freeze shows nothing of its stale copy", async () => {
    const { stage, host, ada } = await openTown();
    const standby = await stage.boot();
    host.clock.freeze(10_000);
    const look = ada.type("status");
    await stage.pass(9000);
    await stage.type(await stage.join(standby), "deposit 7");
    await stage.pass(2000);
    expect([look.answer, ada.closeCode, host.engine, stage.deposited]).toEqual([undefined, CLOSE.moved, undefined, 7]);
  });

  test("a save that is confirmed after the lease has lapsed is not answered", async () => {
    const { stage, host, ada } = await openTown();
    await stage.boot();
    const journeys = [{ ...SMOOTH, replyMs: 9000, timeoutMs: 10_000 }];
    host.journeyOf = (method) => (method === "write" && journeys.shift()) || SMOOTH;
    const move = ada.type("deposit 1");
    await stage.pass(9500);
    expect([move.answer, ada.closeCode]).toEqual([undefined, CLOSE.moved]);
  });

  test("with no rival, it goes on after a freeze", async () => {
    const { stage, host, ada } = await openTown();
    host.clock.freeze(60_000);
    const move = ada.type("deposit 1");
    await stage.pass(60_100);
    expect([move.answer.code, ada.closeCode, stage.deposited]).toEqual([undefined, undefined, 1]);
  });
});

describe("one player's trouble is theirs alone", () => {
  test("a turn that throws changes nothing", async () => {
    const { stage, ada } = await openTown();
    const broken = ada.act((turn) => {
      turn.updatePlayer(1, { room: "coop" });
      throw new Error("a bug");
    });
    const next = await stage.type(ada, "deposit 1");
    expect([broken.answer.code, next.answer.code]).toEqual(["internal_error", undefined]);
    expect(stage.store.record("player:1").room).toBe("garden");
  });

  test("a reply that throws holds up no other", async () => {
    const { stage, host, ada } = await openTown();
    ada.type("deposit 1", () => {
      throw new Error("a bug");
    });
    expect(depositedIn((await stage.type(ada, "deposit 1")).answer.view)).toBe(2);
    expect(host.logs).toContainEqual(expect.stringContaining("could not be sent"));
  });

  test("the newest sign-in takes over, and the older connection's queued line is not run", async () => {
    const { stage, host, ada } = await openTown();
    const newer = new Visitor(host, "Ada");
    await stage.type(ada, "deposit 1");
    expect([ada.closeCode, stage.deposited, host.engine.players]).toEqual([CLOSE.signedInElsewhere, 0, 1]);
    expect(depositedIn((await stage.type(newer, "deposit 2")).answer.view)).toBe(2);
  });
});

test("night falls by itself when the last player awake goes idle", async () => {
  const { stage, host, ada } = await openTown();
  await stage.join(host, "Bob");
  await stage.type(ada, "sleep");
  await stage.pass(119_000);
  expect(heardOf(ada, "morning")).toHaveLength(0);
  await stage.pass(10_000);
  expect(heardOf(ada, "morning")).toHaveLength(1);
});
