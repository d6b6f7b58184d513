import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsTeacher } from "../../support/players.ts";
import { TEACHER_KEY, tempFolder } from "../../support/processes.ts";

function rulesFile(rules) {
  const path = joinPath(tempFolder(), "rules.json");
  writeFileSync(path, JSON.stringify(rules));
  return path;
}

test("each world has its own accounts, clock, key, code and rules", async () => {
  const own = [
    "--teacher-key",
    "oak=oak-secret",
    "--join-code",
    "oak=acorn",
    "--rules",
    `oak=${rulesFile({ startZuckerdollars: 9 })}`,
  ];
  const { url } = await startDrivenServer(["--world", "elm", "--world", "oak", ...own]);
  const elm = await join(url, "Ada");
  const visitor = await connect(`${url}/w/oak`);
  expect((await visitor.request({ resume: elm.token })).code).toBe("bad_token");
  expect((await visitor.type("Ada")).ask).toBe("code");
  const oak = await join(`${url}/w/oak`, "Ada", { code: "acorn", password: "another one" });

  await elm.type("chat hello elm", "sleep");
  expect((await oak.type("teacher", TEACHER_KEY)).code).toBe("wrong_key");
  expect((await oak.type("oak-secret")).state).toMatchObject({ day: 1, garden: { zuckerdollars: 9 } });
  expect(JSON.stringify(oak.frames)).not.toContain("hello elm");
  expect((await join(`${url}/w/elm`, "Ada")).state).toMatchObject({ day: 2, garden: { zuckerdollars: 5 } });
});

test("what a teacher set stands until the flag itself changes", async () => {
  const folder = tempFolder();
  const visit = async (flags, ...lines) => {
    const server = await startDrivenServer(flags, folder);
    const reply = await (await join(server.url, "Teach")).type("teacher", TEACHER_KEY, ...lines);
    await server.stop();
    return reply;
  };
  const tickMs = async (...args) => (await visit(...args)).state.clock.tickMs;
  expect(await tickMs(["--tick-ms", 50])).toBe(50);
  expect(await tickMs([])).toBe(1000);
  expect(await tickMs(["--tick-ms", 50], "pace 2000")).toBe(2000);
  expect(await tickMs(["--tick-ms", 50])).toBe(2000);
  expect(await tickMs(["--tick-ms", 60])).toBe(60);
  expect(await tickMs([])).toBe(2000);

  await visit(["--join-code", "tulip"]);
  expect((await visit([], "code")).text).toMatch(/tulip/);
  await visit(["--join-code", "tulip"], "code daisy");
  for (const flags of [["--join-code", "tulip"], [], ["--join-code", "tulip"]]) {
    expect((await visit(flags, "code")).text).toMatch(/daisy/);
  }
  expect((await visit(["--join-code", "clover"], "code")).text).toMatch(/clover/);
  expect((await visit(["--join-code", "off"], "code")).text).toMatch(/no join code/);
  await visit(["--join-code", "off"], "code daisy");
  expect((await visit(["--join-code", "off"], "code")).text).toMatch(/daisy/);

  await visit(["--rules", rulesFile({ grubCents: 7 })], "round start 5", "yes");
  expect((await visit([], "rules grubCents")).text).toMatch(/grubCents +7 /);
  expect((await visit([], "round end", "rules grubCents")).text).toMatch(/grubCents +5 /);
});

test("replacing the teacher key revokes every teacher, and passing the same one does not", async () => {
  const first = await startDrivenServer();
  await joinAsTeacher(first.url);
  await first.stop();
  for (const [key, isTeacher] of [
    [TEACHER_KEY, true],
    ["a-new-key", false],
  ]) {
    const server = await startDrivenServer(["--teacher-key", key], first.folder);
    expect((await (await join(server.url, "Teach")).type("roster")).ok).toBe(isTeacher);
    await server.stop();
  }
});
