import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import * as zuckerville from "../../client-cli/index.ts";
import { startDrivenServer } from "../support/driven-server.ts";
import { join, joinAsTeacher, PASSWORD } from "../support/players.ts";
import { freePort, launch, ROOT, run, startServer, tempFolder } from "../support/processes.ts";

const { connect, ConnectionError } = zuckerville;
const QUICK = ["--tick-ms", 0, "--rate-limit", 0];

function example(name, server, env = {}) {
  const file = joinPath(ROOT, `docs/examples/${name}.mjs`);
  return launch(process.execPath, [file, server.url], { env: { BOT_PASSWORD: PASSWORD, ...env } });
}

async function robot(server, options) {
  const bot = await connect(server.url, { name: "Robot", password: PASSWORD, ...options });
  onTestFinished(() => bot.close());
  return bot;
}

describe("the examples", () => {
  test("the farmer lasts 97 days against a server with its usual timer and limits", async () => {
    const farmer = example("farmer", await startServer());
    expect(await farmer.exited).toBe(0);
    expect(farmer.stdout).toContain("Your farm lasted 97 days.");
  });

  test("the landscaper wins, in a world with a join code", async () => {
    const server = await startDrivenServer([...QUICK, "--join-code", "owl"]);
    const landscaper = example("landscaper", server, { BOT_JOIN_CODE: "owl" });
    expect(await landscaper.exited).toBe(0);
    expect(landscaper.stdout).toMatch(/You won! .* in 22 days/);
  });

  test("both wait for a round with no timer to resume, and play it out", async () => {
    // A real clock, since only the engine's pulse notices that the farmer has left with the landscaper asleep.
    const server = await startServer(QUICK);
    const teacher = await joinAsTeacher(server.url);
    await teacher.type("round start 30 lean", "yes");
    const [farmer, landscaper] = [example("farmer", server), example("landscaper", server)];
    await expect
      .poll(async () => (await teacher.type("who")).text)
      .toMatch(/FarmerBot[^]*LandscaperBot|LandscaperBot[^]*FarmerBot/);
    await teacher.type("resume");
    expect([await farmer.exited, await landscaper.exited]).toEqual([0, 0]);
    expect(farmer.stdout).toContain("Your farm lasted 14 days.");
    expect(landscaper.stdout).toContain("You won");
  });

  test("the farmer keeps to the timer of a round, and leaves when it ends", async () => {
    const server = await startDrivenServer();
    const teacher = await joinAsTeacher(server.url);
    await teacher.type("round start 3", "yes", "resume");
    const farmer = example("farmer", server);
    for (const day of [1, 2, 3]) {
      await expect.poll(() => farmer.stdout.match(/You go to sleep/g)?.length).toBe(day);
      await server.advance(30_000);
    }
    expect(await farmer.exited).toBe(0);
    expect(farmer.stdout.match(/You bought \d+ grubs/g)).toHaveLength(3);
  });

  test("a farmer that is already playing on day 1 takes up a round's day 1 too", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const teacher = await joinAsTeacher(server.url);
    const awake = await join(server.url, "Ada");
    const farmer = example("farmer", server);
    await farmer.waitFor(/Still awake: Ada/);
    await teacher.type("round start 1", "yes", "resume");
    await awake.type("sleep anyway");
    expect(await farmer.exited).toBe(0);
    expect(farmer.stdout.match(/You bought 8 grubs/g)).toHaveLength(2);
  });

  test("the programs in docs/bots.md do what it says", async () => {
    const server = await startDrivenServer(QUICK);
    const page = readFileSync(joinPath(ROOT, "docs/bots.md"), "utf8");
    const [online, offline] = [...page.matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);
    const options = { cwd: ROOT, env: { BOT_PASSWORD: PASSWORD } };
    const node = (input) => run(process.execPath, ["--input-type=module"], { input, ...options });
    expect(await node(online.replace("4000", new URL(server.url).port))).toMatchObject({ code: 0, stderr: "" });
    expect((await (await join(server.url, "Ada")).type("top farm")).text).toMatch(/Henrietta.*97/);
    expect((await node(offline)).stdout).toBe(/\/\/ (.*\n)/.exec(offline)[1]);
  });
});

describe("connect", () => {
  test("says why it cannot sign in", async () => {
    const server = await startDrivenServer(["--join-code", "owl"]);
    await join(server.url, "Ada", { code: "owl" });
    await expect(robot(server)).rejects.toThrow("join code, and none was given");
    await expect(robot(server, { joinCode: "cat" })).rejects.toMatchObject({ code: "wrong_code" });
    await expect(robot(server, { name: "x" })).rejects.toMatchObject({ code: "bad_name" });
    await expect(robot(server, { name: "Ada", password: "guessing" })).rejects.toMatchObject({
      code: "wrong_password",
    });
    await expect(robot(server, { password: undefined })).rejects.toThrow("A bot needs a password");
    await expect(robot({ url: `${server.url}/classic/chickens` })).rejects.toThrow("classic table");
    await expect(robot({ url: `${server.url}/w/atlantis` })).rejects.toThrow(ConnectionError);
    await expect(robot({ url: `127.0.0.1:${await freePort()}` })).rejects.toThrow("No server answers");
  });

  test("gives a bot whose refusals are replies, and which sends nothing once closed", async () => {
    const bot = await robot(await startDrivenServer());
    expect(await bot.send("buy 99")).toMatchObject({ ok: false, code: "not_enough_money" });
    await bot.send("buy 2");
    expect(bot.state.garden.seeds).toBe(2);
    bot.close();
    await expect(bot.send("plant")).rejects.toThrow("The connection is closed.");
  });
});

describe("eachDay", () => {
  test("a turn that night overtakes is not spent on the next day", async () => {
    const server = await startDrivenServer();
    const bot = await robot(server);
    await bot.eachDay(async ({ day }) => {
      if (day === 2) return bot.close();
      await server.advance(30_000);
      await bot.send("deposit 1");
    });
    expect(bot.state).toMatchObject({ day: 2, garden: { zuckerdollars: 5 } });
  });

  test("a turn that a pause cuts short is played again on resume", async () => {
    const server = await startDrivenServer();
    const [bot, teacher] = [await robot(server), await joinAsTeacher(server.url)];
    const days = [];
    const playing = bot.eachDay(async ({ day }) => {
      if (days.push(day) === 1) await teacher.type("pause");
      await bot.send("mow");
      bot.close();
    });
    await expect.poll(() => bot.state.clock.paused).toBe(true);
    await teacher.type("resume");
    await playing;
    expect(days).toEqual([1, 1]);
    expect(bot.state.lawns.daysWorked).toBe(1);
  });

  test("plays on through a killed server", async () => {
    const flags = [...QUICK, "--data", tempFolder()];
    const server = await startServer(flags);
    const bot = await robot(server);
    const restarts = [];
    await bot.eachDay(async ({ day }) => {
      if (day === 3 && restarts.length === 0) {
        restarts.push(server.kill().then(() => startServer([...flags, "--port", server.port])));
      }
      await bot.send("mow");
      if (day === 5) bot.close();
    });
    await Promise.all(restarts);
    expect(bot.state.lawns.daysWorked).toBe(5);
  });

  test("rejects with the reason after a kick, and with the turn's own error", async () => {
    const server = await startDrivenServer();
    const teacher = await joinAsTeacher(server.url);
    await expect((await robot(server)).eachDay(() => teacher.type("kick Robot"))).rejects.toThrow(/teacher/i);
    await expect((await robot(server)).eachDay(({ farm }) => farm.eggs)).rejects.toThrow(TypeError);
  });
});

test("docs/bots.md names everything that the package exports", () => {
  const page = readFileSync(joinPath(ROOT, "docs/bots.md"), "utf8");
  expect(Object.keys(zuckerville).filter((name) => !new RegExp(`\`(await )?${name}\\b`).test(page))).toEqual([]);
});
