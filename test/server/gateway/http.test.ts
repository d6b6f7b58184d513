import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsTeacher, TextPlayer } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";
import { rawClient } from "./raw-client.ts";

const withKey = (key) => ({ headers: { authorization: `Bearer ${key}` } });

describe("exports", () => {
  test("they need that world's teacher key", async () => {
    const { http } = await startDrivenServer(["--world", "a", "--world", "b", "--teacher-key", "b=other-key"]);
    for (const file of ["scores.csv", "days.csv"]) {
      expect((await fetch(`${http}/w/b/${file}`)).status).toBe(401);
      expect((await fetch(`${http}/w/b/${file}`, withKey(TEACHER_KEY))).status).toBe(401);
      expect((await fetch(`${http}/w/b/${file}`, withKey("other-key"))).status).toBe(200);
    }
  });

  test("a spreadsheet gets a BOM, CRLF, accented names, and negative balances as numbers", async () => {
    const { url, http } = await startDrivenServer();
    const jose = await join(url, "José");
    await jose.type("farm start", ...Array(9).fill("sleep anyway"));
    const download = async (file) =>
      Buffer.from(await (await fetch(`${http}/w/town/${file}`, withKey(TEACHER_KEY))).arrayBuffer());

    expect((await download("scores.csv")).toString()).toBe(
      "\uFEFFname,game,run,round,rank,outcome,days,balance,flowers,deposited,traded,shut,late,practice,bot\r\n" +
        "José,farm,1,,1,bankrupt,9,-9.31,,,no,no,no,no,no\r\n",
    );
    const days = (await download("days.csv")).toString().split("\r\n");
    expect(days).toHaveLength(11);
    expect(days[1]).toBe("José,1,,1,Monday,0,0,0,1,0,0,10,91,0,0,0,no");
    expect(days[9]).toMatch(/^José,1,,9,Tuesday,.*,-9\.31,0,0,0,no$/);
  });
});

describe("the board's feed", () => {
  const board = (viewer, type) => viewer.next((frame) => JSON.parse(frame).type === type).then(JSON.parse);

  test("it opens to the join code or the teacher key, and shows a new code only to the key", async () => {
    const server = await startDrivenServer(["--join-code", "tulip"]);
    const teacher = await joinAsTeacher(server.url, "Teach", { code: "tulip" });
    const [pupil, projector] = [
      await connect(`${server.url}/w/town/board`, TextPlayer),
      await connect(`${server.url}/w/town/board`, TextPlayer),
    ];
    pupil.socket.send("daisy");
    expect((await board(pupil, "locked")).lines[0]).toMatch(/neither/);
    pupil.socket.send("tulip");
    projector.socket.send(TEACHER_KEY);
    for (const viewer of [pupil, projector]) expect((await board(viewer, "board")).board.joinCode).toBe("tulip");

    await teacher.type("code daffodil");
    await server.advance(500);
    await pupil.hears(/"signUps":"with a new code"/);
    await projector.hears(/daffodil/);
    expect(pupil.frames.join()).not.toContain("daffodil");
    expect(projector.frames.join()).not.toContain(TEACHER_KEY);
  });
});

test("/metrics counts players and commands, and holds no names", async () => {
  const server = await startDrivenServer(["--world", "maple"]);
  await (await join(server.url, "Ada")).type("buy 1", "plant");
  await server.advance(3000);
  const text = await (await fetch(`${server.http}/metrics`)).text();
  for (const line of [
    "players 1",
    "commands_total 3",
    "ticks_total 3",
    "store_errors_total 0",
    "tick_lag_seconds_count 3",
  ]) {
    expect(text).toContain(`\nzuckerville_${line}\n`);
  }
  expect(text).toMatch(/^zuckerville_reply_seconds_count 1$[^]*^zuckerville_batch_seconds_count [1-9]/m);
  expect(text).not.toMatch(/Ada|maple/);
});

test("other requests get a status and a sentence", async () => {
  const { http } = await startDrivenServer();
  const status = async (path, options) => (await fetch(http + path, options)).status;
  for (const path of ["/healthz", "/", "/w/town", "/w/Town/", "/w/town/board", "/classic/chickens"])
    expect(await status(path)).toBe(200);
  for (const path of ["/w/nowhere", "/w/town/x", "/assets/%2e%2e/package.json", "/%"])
    expect(await status(path)).toBe(404);
  expect(await status("/", { method: "POST" })).toBe(405);
});

test("an offer of HTTP/2 is answered in HTTP/1.1, and requests sent at once are answered in turn", async () => {
  const client = await rawClient(new URL((await startDrivenServer()).http).port);
  const offer = "Host: x\r\nConnection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk";
  for (const path of ["/healthz", "/"]) {
    client.send(`GET ${path} HTTP/1.1\r\n${offer}\r\n\r\n`);
    expect(await client.sees(/ok\n|<\/html>/)).toMatch(/^HTTP\/1.1 200/);
  }
  const get = (path) => `GET ${path} HTTP/1.1\r\nHost: x\r\n\r\n`;
  client.send(get("/w/town/days.csv") + get("/nowhere") + get("/healthz"));
  expect((await client.sees(/ok\n/)).match(/HTTP\/1.1 \d+/g).join()).toMatch(/401.*404.*200/);
});

test.each([
  [[], /in a browser.*--telnet-port/],
  [["--telnet-port", 0], /in a browser.*For telnet, use port [1-9]\d+\./],
])("telnet to the web port gets directions: %j", async (flags, directions) => {
  const { port } = new URL((await startDrivenServer(flags)).http);
  for (const typed of ["help\r\n", "GET seeds\r\n", [255, 253, 3]]) {
    const client = await rawClient(port);
    client.send(typed);
    expect(await client.closed).toMatch(directions);
  }
});

test("a default port counts only for its own scheme", async () => {
  const { url } = await startDrivenServer();
  const letsIn = (host, origin) =>
    connect(url, TextPlayer, { origin, headers: { host } }).then(
      () => true,
      () => false,
    );
  for (const [host, origin, isAllowed] of [
    ["example:443", "http://example", false],
    ["example:80", "https://example", false],
    ["example", "http://example:443", false],
    ["Example:443", "https://example", true],
    ["example:80", "http://example", true],
    ["example:443", "http://example:443", true],
    ["example", "https://example", true],
    ["[::1]:80", "http://[::1]", true],
  ]) {
    expect([host, origin, await letsIn(host, origin)]).toEqual([host, origin, isAllowed]);
  }
});
