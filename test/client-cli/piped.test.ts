import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { scriptedServer, WELCOME } from "../shared/client/scripted-server.ts";
import { startDrivenServer } from "../support/driven-server.ts";
import { join, PASSWORD } from "../support/players.ts";
import { CLIENT, freePort, launch, ROOT, run, startServer, tempFolder } from "../support/processes.ts";

const SAMPLE = readFileSync(joinPath(ROOT, "test/fixtures/sample-game.txt"), "utf8");
const SAMPLE_LINES = [...SAMPLE.matchAll(/Command: (.*)/g)].map((match) => match[1]);

const play = (args, lines = []) => run(process.execPath, [CLIENT, ...args], { input: lines.join("\n") });
const NO_TIMER = ["--tick-ms", 0];

describe("the sample game comes out byte for byte", () => {
  const exactly = { code: 0, stdout: SAMPLE, stderr: "" };

  test("offline", async () => {
    expect(await play(["classic", "zuckerville"], SAMPLE_LINES)).toEqual(exactly);
  });

  test("from a file that Windows saved", async () => {
    expect(await play(["classic", "zuckerville"], [`\uFEFF${SAMPLE_LINES.join("\r\n")}\r\n`])).toEqual(exactly);
  });

  test("at a server's table", async () => {
    const server = await startDrivenServer(NO_TIMER);
    expect(await play([`${server.http}/classic/zuckerville`], SAMPLE_LINES)).toEqual(exactly);
  });
});

test("an offline table takes a rules file, and ends by itself at bankruptcy", async () => {
  const rules = joinPath(tempFolder(), "rules.json");
  writeFileSync(rules, '{"startBalanceCents": 0}');
  const { code, stdout } = await play(["classic", "chickens", "--rules", rules], ["0", "0", "unread"]);
  expect(stdout).toMatch(/Your farm lasted 1 day\.\n$/);
  expect(code).toBe(0);
});

test("a name, a password and three commands all run, and the password is not shown", async () => {
  const server = await startServer(NO_TIMER);
  const { code, stdout } = await play([`127.0.0.1:${server.port}`], ["Ada", PASSWORD, "buy 2", "xyzzy", "plant"]);
  expect(stdout).toMatch(/Name: Ada\n.*\n.*\nChoose a password: \nWelcome/);
  expect(stdout).toMatch(/\[0 \$5\] Command: buy 2\n[^]*You bought 2 seeds\.\n[^]*plant\n[^]*(Planted a seed\.\n){2}/);
  expect(stdout).not.toContain(PASSWORD);
  expect(code).toBe(0);
  expect((await join(server.url, "Ada")).state.garden.planted).toBe(2);
});

test("more lines than the server would queue all run, in order", async () => {
  const server = await startServer([...NO_TIMER, "--rate-limit", 200]);
  const { stdout } = await play([server.url, "--name", "Ada"], [PASSWORD, ...Array(400).fill("deposit 1")]);
  const purses = [...stdout.matchAll(/You now have \$(\d+)/g)].map((match) => Number(match[1]));
  expect(purses).toEqual(Array.from({ length: 400 }, (_, i) => i + 6));
});

test("a refused name stops the script before its password can be shown as the next name", async () => {
  const server = await startDrivenServer(NO_TIMER);
  const { code, stdout, stderr } = await play([server.url], ["x", "sunflower", "look"]);
  expect(stdout).not.toContain("sunflower");
  expect(stderr).toMatch(/^The answer to "Name:" was refused.*\n$/);
  expect(code).toBe(1);
});

test("a secret on a command's own line is not shown", async () => {
  const server = await startDrivenServer(NO_TIMER);
  const { stdout } = await play([server.url], ["Ada", PASSWORD, "teacher hunter22", "password:hunter22"]);
  expect(stdout).toContain("Command: teacher ...\n");
  expect(stdout).not.toContain("Command: password:hunter22");
});

test("a lost connection ends a script whose pipe is still open", async () => {
  const server = await startServer(NO_TIMER);
  const client = launch(process.execPath, [CLIENT, server.url]);
  await client.waitFor(/Name: /);
  await server.kill();
  expect(await client.exited).toBe(1);
  expect(client.stderr).toBe(`The connection to ${server.url} was lost.\n`);
});

test("a world that does not exist is explained by the server", async () => {
  const server = await startDrivenServer(NO_TIMER);
  const { code, stdout } = await play([`${server.url}/w/atlantis`]);
  expect(stdout).toMatch(/no .*world/i);
  expect(code).toBe(1);
});

test("a server cannot send codes to the terminal", async () => {
  const server = await scriptedServer();
  const played = play([server.url]);
  await server.accept({ ...WELCOME, lines: ["\x1b[2Jhello\x07"], prompt: "\x1b[31mName: " });
  expect((await played).stdout).toBe("[2Jhello\n[31mName: \n");
});

describe("an error is one sentence and a non-zero exit", () => {
  async function expectError(args, sentence) {
    const { code, stdout, stderr } = await play(args);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(/^.*\n$/);
    expect(stderr).toContain(sentence);
  }

  test.each([
    [["classic"], "Name a table: choose zuckerville, chickens"],
    [["classic", "constructor"], 'There is no table called "constructor"'],
    [["classic", "chickens", "--rules", "no-such-file.json"], "there is no such file"],
    [["chickens"], "zuckerville classic chickens"],
    [["two words"], "is not a server's address"],
    [["--plian"], "Unknown option '--plian' (Did you mean --plain?)"],
  ])("%j", expectError);

  test("no server", async () => {
    const port = await freePort();
    await expectError([`127.0.0.1:${port}`], `No server answers at ws://127.0.0.1:${port}`);
  });

  test("TLS to a server that has none", async () => {
    const server = await startDrivenServer(NO_TIMER);
    await expectError([server.url.replace("ws:", "wss:")], "does not use TLS");
  });
});
