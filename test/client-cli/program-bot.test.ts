import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { connect } from "../../client-cli/index.ts";
import { commandsIn } from "../../client-cli/program-bot/play.ts";
import { startDrivenServer } from "../support/driven-server.ts";
import { joinAsTeacher, PASSWORD } from "../support/players.ts";
import { CLIENT, launch, ROOT, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const QUICK = ["--tick-ms", 0, "--rate-limit", 0];

const bot = (server, ...command) =>
  launch(process.execPath, [CLIENT, "bot", server.url, "--name", "Robot", "--", ...command], {
    env: { BOT_PASSWORD: PASSWORD },
  });

test("a line is split at semicolons, except in talk", () => {
  expect(commandsIn(" mow ;; buy 1; SAY one; two")).toEqual(["mow", "buy 1", "SAY one; two"]);
});

test("a bot says that it is one", async () => {
  const server = new WebSocketServer({ port: 0, host: "127.0.0.1" });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const connecting = connect(`127.0.0.1:${server.address().port}`, { name: "Robot", password: PASSWORD });
  const [socket, request] = await once(server, "connection");
  socket.terminate();
  await expect(connecting).rejects.toThrow("No server answers");
  expect(request.headers["x-zuckerville-bot"]).toBe("1");
});

test("a program that cannot start is named", async () => {
  const robot = bot(await startDrivenServer(), "./no-such-bot");
  expect([await robot.exited, robot.stderr]).toEqual([1, "Cannot start ./no-such-bot: there is no such program.\n"]);
});

describe.skipIf(lacks("python3"))("zuckerville bot", () => {
  test("farmer.py lasts 97 days, across a killed server and a pause", async () => {
    const flags = ["--tick-ms", 0, "--data", tempFolder()];
    const server = await startServer(flags);
    const farmer = bot(server, "python3", join(ROOT, "docs/examples/farmer.py"));
    await farmer.waitFor(/Day 10,/);
    await server.kill();
    const teacher = await joinAsTeacher((await startServer([...flags, "--port", server.port])).url);
    await teacher.type("pause");
    await expect.poll(async () => (await teacher.type("who")).text).toContain("Robot");
    await teacher.type("resume", "quit");
    expect(await farmer.exited).toBe(0);
    expect(farmer.stdout).toContain("Your farm lasted 97 days.");
  });

  test("a line that a pause holds up is played once, and the program is not asked again", async () => {
    const server = await startDrivenServer();
    const teacher = await joinAsTeacher(server.url);
    const go = join(tempFolder(), "go");
    const program = `import os, sys, time
for line in sys.stdin:
    print("asked", file=sys.stderr)
    while not os.path.exists(sys.argv[1]): time.sleep(0.02)
    print("deposit 1; deposit 2")`;
    const robot = bot(server, "python3", "-c", program, go);
    await robot.waitFor(/asked/);
    await teacher.type("pause");
    writeFileSync(go, "");
    await robot.waitFor(/paused[^]*paused/i);
    await teacher.type("resume");
    await robot.waitFor(/You go to sleep/);
    expect(robot.stdout.match(/You now have \$\d+/g)).toEqual(["You now have $6", "You now have $8"]);
    expect(robot.stderr).toBe("asked\n");
  });

  test("a question that the line does not answer is cancelled, and play goes on", async () => {
    const program = `input(); print("mow; reset; deposit 1; password; deposit 2; reset; yes; deposit 3; password")`;
    const robot = bot(await startDrivenServer(QUICK), "python3", "-c", program);
    expect(await robot.exited).toBe(0);
    expect(robot.stdout.match(/(?<=You now have \$)\d+/g)).toEqual(["6", "8", "11"]);
    expect(robot.stdout.match(/Nothing was changed/g)).toHaveLength(3);
    expect(robot.stderr).toContain("follow it with: ; yes");
  });

  test("a late answer loses its turn, is not spent on the next, and the program's exit code is the bot's", async () => {
    const program = `import json, time
input(); time.sleep(5.8); print("deposit 1")
print("deposit", json.loads(input())["day"], "; say a; b")
raise SystemExit(3)`;
    const robot = bot(await startDrivenServer(QUICK), "python3", "-c", program);
    expect(await robot.exited).toBe(3);
    expect(robot.stderr).toContain("loses this turn");
    expect(robot.stdout.match(/You now have \$\d+|You say.*/g)).toEqual(["You now have $7", "You say: a; b"]);
  });
});
