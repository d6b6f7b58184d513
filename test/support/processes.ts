/** Real processes for tests. Each is ended, by its id, when the test that started it finishes, or by `atEnd`. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { freePort } from "./free-port.mjs";

export { freePort };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SERVER = join(ROOT, "dist/server/main.js");
export const CLIENT = join(ROOT, "dist/client-cli/main.js");

export function tempFolder(atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "zuckerville-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A developer's own settings must not point a test at their data. */
const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(ZUCKERVILLE_|PORT$|REDIS_URL$)/.test(name)),
);

export function launch(program, args, { env = {}, atEnd = onTestFinished, ...options } = {}) {
  const child = spawn(program, args.map(String), { ...options, env: { ...cleanEnvironment, ...env } });
  const running = {
    child,
    stdout: "",
    stderr: "",
    /** Resolves with the exit code. */
    exited: once(child, "close").then(([code]) => code),
    async kill(signal = "SIGKILL") {
      child.kill(signal);
      return running.exited;
    },
    /** Resolves with the match once stdout or stderr shows `pattern`. */
    async waitFor(pattern) {
      for (let ended = false; ;) {
        const match = pattern.exec(`${running.stdout}\n${running.stderr}`);
        if (match) return match;
        if (ended) throw new Error(`${program} ended before ${pattern}:\n${running.stdout}\n${running.stderr}`);
        ended = await Promise.race([running.exited.then(() => true), new Promise((resolve) => waiters.push(resolve))]);
      }
    },
  };
  const waiters = [];
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      running[name] += text;
      for (const wake of waiters.splice(0)) wake(false);
    });
  }
  child.stdin.on("error", () => undefined);
  atEnd(() => running.kill());
  return running;
}

/** Runs a program to its end. */
export async function run(program, args, { input = "", ...options } = {}) {
  const running = launch(program, args, options);
  running.child.stdin.end(input);
  const code = await running.exited;
  return { code, stdout: running.stdout, stderr: running.stderr };
}

/** The shortest lease. With no rival it does no harm if a busy machine lets it lapse. */
export const SHORT_LEASE = ["--lease-ms", 1000];

export const TEACHER_KEY = "open-sesame";

/** The built server. Unless `flags` say otherwise: a port that it can be restarted on, a fresh folder, cheap passwords, `TEACHER_KEY`. */
export async function startServer(flags = [], { through = [], ...options } = {}) {
  const store = flags.includes("--redis") || flags.includes("--data") ? [] : ["--data", tempFolder(options.atEnd)];
  const defaults = ["--port", await freePort(), "--password-cost", 4, "--teacher-key", TEACHER_KEY, ...store];
  const [program, ...args] = [...through, process.execPath, SERVER, ...defaults, ...flags];
  const server = launch(program, args, options);
  const [, url, port] = await server.waitFor(/With wscat +wscat -c (wss?:\/\/\S+:(\d+))/);
  const http = url.replace(/^ws/, "http");
  return Object.assign(server, {
    url,
    http,
    port: Number(port),
    health: async () => (await fetch(`${http}/healthz`)).status,
  });
}

/** A real Redis that syncs every write. To restart one, pass its `port` and `folder` again. */
export async function startRedis({
  port,
  folder = tempFolder(),
  flags = [],
  ready = /Ready to accept connections/,
} = {}) {
  port ??= await freePort();
  const durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
  const redis = launch("redis-server", ["--port", port, "--bind", "127.0.0.1", "--dir", folder, ...durable, ...flags]);
  await redis.waitFor(ready);
  return Object.assign(redis, { port, folder, url: `redis://127.0.0.1:${port}` });
}
