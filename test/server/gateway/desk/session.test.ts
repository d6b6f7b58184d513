import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../../shared/limits.ts";
import { startDrivenServer } from "../../../support/driven-server.ts";
import { join, joinAsTeacher } from "../../../support/players.ts";
import { startRedis, startServer } from "../../../support/processes.ts";
import { lacks } from "../../../support/programs.ts";
import { CLASS_LIST, joinWithSlip, openDesk, sheet } from "./support.ts";

describe("the desk's socket", () => {
  test("shows and does nothing without the key, and slows wrong ones", async () => {
    const server = await startDrivenServer(["--join-code", "tulip"]);
    const stranger = await openDesk(server, null);
    for (const frame of ['{"id":1,"line":"pause"}', '{"watch":"all"}', "pause", "null"]) stranger.socket.send(frame);
    for (const key of ["tulip", "b", "c", "d", "e"]) {
      stranger.socket.send(JSON.stringify({ key }));
      await stranger.next();
    }
    await server.advance(2000);
    expect(stranger.frames.map(({ type }) => type)).toEqual(Array(5).fill("locked"));
    expect(stranger.frames.at(-1).text).toContain("one try every 5 seconds");
    await server.advance(5000);
    expect((await openDesk(server)).desk.calendar.clock.paused).toBe(false);
  });

  test("runs a teacher's commands under its own name, and is no player", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const [ada, teacher] = [await join(server.url, "Ada"), await joinAsTeacher(server.url)];
    const desk = await openDesk(server);
    await desk.run("announce Hello");
    await ada.hears(/^The teacher's desk announces: Hello$/);
    await desk.run("mute Ada");
    expect((await teacher.type("log teachers")).text).toContain("The teacher's desk muted Ada.");
    expect((await desk.run("mute Teach")).text).toContain("Teach is a teacher");
    for (const line of ["farm start", "sleep", "password", "quit", "say hi", ""]) {
      expect(await desk.run(line)).toMatchObject({ ok: false, lines: ["The desk runs only a teacher's commands."] });
    }
    expect((await ada.type("who")).text).toMatch(/^2 players/);
    expect((await ada.type("sleep")).state.day).toBe(2);
    const [password] = /\w{4}-\w{4}-\w{4}/.exec((await desk.run("password Ada")).text);
    expect(await ada.closed).toBe(4003);
    expect((await joinWithSlip(server, { name: "Ada", password })).state.name).toBe("Ada");
    expect(server.logs.join()).not.toContain("failed");
  });

  test("shows a debrief that is still being worked out", async () => {
    const server = await startDrivenServer();
    await join(server.url, "Ada");
    const desk = await openDesk(server);
    await desk.confirm("round start 1");
    await desk.confirm("step");
    expect((await desk.run("debrief Ada round 1")).text).toContain("being worked out");
    expect(server.logs.join()).not.toContain("failed");
  });

  test("takes a yes only for what was asked about", async () => {
    const server = await startDrivenServer();
    await Promise.all(["Ada", "Bob"].map((name) => join(server.url, name)));
    const desk = await openDesk(server);
    const { confirm } = await desk.run("remove Ada");
    await desk.run("rename Ada Cy");
    await desk.run("rename Bob Ada");
    expect((await desk.run("remove Ada", confirm)).text).toContain("Things have changed");
    expect(desk.students.size).toBe(2);
  });

  test("tells who is absent, playing, idle, asleep, a bot or in trouble, and any round's results", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const [ada, sam] = await sheet(server, "roster.csv", CLASS_LIST).then((slips) =>
      Promise.all(slips.slice(0, 2).map((slip) => joinWithSlip(server, slip))),
    );
    const bot = await join(server.url, "Robo", { headers: { "x-zuckerville-bot": "1" } });
    const desk = await openDesk(server);
    await desk.confirm("round start 3");
    await desk.run("resume");
    await sam.type("sleep anyway");
    for (let waitedMs = 0; waitedMs <= LIMITS.idleMs; waitedMs += 20_000) {
      await server.advance(20_000);
      await Promise.all([desk.watch("latest"), bot.request({ moves: true })]);
    }
    await ada.type("xyzzy1", "xyzzy2", "xyzzy3");
    await desk.watch("latest");
    expect(["Ada", "Sam", "Sam2", "Robo"].map(desk.student)).toMatchObject([
      { state: "playing", fullName: "Ada Lovelace", studentId: "007", troubles: ["3 refusals in a row"] },
      { state: "asleep", troubles: ["hungry flock"] },
      { state: "absent", unused: true },
      { state: "idle", bot: true, fullName: "" },
    ]);
    await desk.run("round end");
    await desk.confirm("round start 3 lawns");
    await desk.watch(1);
    expect(desk.desk.results).toMatchObject({ heading: "Round 1, final", hasDebrief: true });
  });
});

test.skipIf(lacks("redis-server"))(
  "the desk and its files work through a server that does not own the town",
  async () => {
    const redis = await startRedis();
    await startServer(["--redis", redis.url]);
    const standby = await startServer(["--redis", redis.url]);
    await expect.poll(standby.health).toBe(200);
    await joinWithSlip(standby, (await sheet(standby, "roster.csv", CLASS_LIST))[0]);
    const desk = await openDesk(standby);
    await desk.confirm("round start 3");
    expect(desk.student("Ada").score).toBe("#1 $100.00");
    expect((await sheet(standby, "grades.csv?round=1")).map(({ played }) => played)).toEqual(["yes", "no", "no"]);
  },
);
