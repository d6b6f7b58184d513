/** The server in awkward company: a log that cannot be written, a terminal that closes, and other programs' variables. */
import { existsSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { configure } from "../../../server/cli/configure.ts";
import { readFlags } from "../../../server/cli/flags.ts";
import { join } from "../../support/players.ts";
import { freePort, launch, ROOT, run, SERVER, startRedis, startServer, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { depositOnce, refusal } from "../store/playing.ts";

test.skipIf(!existsSync("/dev/full")).each(["> /dev/full", "> /dev/full 2>&1"])("with %s, play goes on", async (to) => {
  const port = await freePort();
  const command = [process.execPath, SERVER, "--port", port, "--password-cost", 4, "--data", tempFolder()];
  const server = launch("sh", ["-c", `exec "$@" ${to}`, "sh", ...command]);
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
  expect((await (await join(`ws://127.0.0.1:${port}`, "Ada")).type("deposit 1")).ok).toBe(true);
  expect(await server.kill("SIGTERM")).toBe(0);
});

test("a log whose reader has gone does not end the server", async () => {
  const server = await startServer(["--world", "elm,oak"]);
  server.child.stdout.destroy();
  expect((await (await join(`${server.url}/w/oak`, "Ada")).type("deposit 1")).ok).toBe(true);
  expect(await server.kill("SIGTERM")).toBe(0);
});

const IN_A_TERMINAL = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
shown = b""
while b"Listening" not in shown:
    shown += os.read(terminal, 4096)
print("open", flush=True)
sys.stdin.readline()
os.close(terminal)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
`;

test.skipIf(lacks("python3"))("closing the server's terminal is a clean stop", async () => {
  const port = await freePort();
  const command = [process.execPath, SERVER, "--port", port, "--password-cost", 4, "--data", tempFolder()];
  const terminal = launch("python3", ["-c", IN_A_TERMINAL, ...command]);
  await terminal.waitFor(/open/);
  const ada = await join(`ws://127.0.0.1:${port}`, "Ada");
  terminal.child.stdin.end();
  expect([await ada.closed, await terminal.exited]).toEqual([1001, 0]);
});

test("the variables that Kubernetes sets for a service are ignored, also by the health check", async () => {
  // The address is this machine's, so that nothing else is reached even if the test fails.
  const link = `tcp://127.0.0.1:${await freePort()}`;
  const env = { ZUCKERVILLE_PORT: link, ZUCKERVILLE_TELNET_PORT: link, PORT: await freePort() };
  const server = launch(process.execPath, [SERVER, "--password-cost", 4, "--data", tempFolder()], { env });
  await server.waitFor(new RegExp(`wscat -c ws://127.0.0.1:${env.PORT}\n`));
  expect(await run(process.execPath, [joinPath(ROOT, "dist/server/healthcheck.js")], { env })).toMatchObject({
    code: 0,
  });
});

test("--allow-origin takes a WebSocket's address for its page's, and refuses what could match nothing", async () => {
  const origins = async (text) => (await configure(readFlags(["--allow-origin", text]).flags)).allowOrigins;
  expect(await origins("wss://c.example, ws://C.example:80/play,https://d.example:8443/, *")).toEqual([
    "https://c.example",
    "http://c.example",
    "https://d.example:8443",
    "*",
  ]);
  await expect(origins("https://*.example")).rejects.toThrow("Give each host in full");
  await expect(origins("c.example")).rejects.toThrow("must be a URL");
});

test.skipIf(lacks("redis-server"))(
  "with no binary for LevelDB, --redis works and a folder is one sentence",
  async () => {
    const preload = joinPath(tempFolder(), "no-binaries.cjs");
    writeFileSync(preload, 'process.dlopen = () => { throw new Error("No native build was found"); };');
    const options = { env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } };
    expect(await depositOnce(["--redis", (await startRedis()).url], 1, options)).toBe(6);
    expect(await refusal(["--data", tempFolder()], options)).toMatch(/cannot run on this machine.*Use --redis/);
  },
);
