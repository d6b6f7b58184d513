/** The processes and folders that the benchmark makes. None outlives it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROBE = new URL("probe.mjs", import.meta.url).href;
const root = mkdtempSync(join(tmpdir(), "zuckerville-bench-"));
const children = new Set();

process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  removeFolder(root);
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** A developer's own settings must not point the benchmark at their data. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(ZUCKERVILLE_|PORT$|REDIS_URL$)/.test(name))),
  NODE_ENV: "production",
};

export function newFolder() {
  return mkdtempSync(join(root, "data-"));
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function spawnChild(program, args, moreStdio = []) {
  const child = spawn(program, args.map(String), { env, stdio: ["ignore", "pipe", "pipe", ...moreStdio] });
  children.add(child);
  const running = { child, output: "", closed: once(child, "close").finally(() => children.delete(child)) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (running.output += text));
  return running;
}

export async function runNode(args) {
  const running = spawnChild(process.execPath, args);
  const [code] = await running.closed;
  if (code !== 0) throw new Error(`${args.join(" ")} failed:\n${running.output}`);
  return running.output;
}

/** Resolves once the program prints `ready`. If it ever ends unasked, so does the benchmark. */
export async function launch(program, args, ready, moreStdio) {
  const running = spawnChild(program, args, moreStdio);
  const { child } = running;
  child.on("close", () => {
    if (!child.killed) throw new Error(`${program} ${args.join(" ")} ended:\n${running.output}`);
  });
  while (!ready.test(running.output)) await once(child.stdout, "data");
  const kill = async () => {
    child.kill("SIGKILL");
    await running.closed;
  };
  return { child, kill, output: running.output };
}

/** A server on this same Node, with the probe inside. It must print `"port":N` when it is ready. */
export async function launchServer(args) {
  const listening = /"port":(\d+)\D/;
  const startMs = performance.now();
  const { child, kill, output } = await launch(process.execPath, ["--import", PROBE, ...args], listening, ["ipc"]);
  return {
    kill,
    startUpMs: performance.now() - startMs,
    port: Number(listening.exec(output)[1]),
    async probe(question, argument) {
      child.send({ question, argument });
      const [{ answer }] = await once(child, "message");
      return answer;
    },
  };
}
