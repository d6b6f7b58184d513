/** Loaded into every server before its own code, to answer the benchmark's questions. It is idle otherwise. */
import { writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";

let session;
let delays;

function inspect(method) {
  if (!session) (session = new Session()).connect();
  return session.post(method);
}

const ANSWERS = {
  usage() {
    const { user, system } = process.cpuUsage();
    return { cpuUs: user + system, idleMs: performance.eventLoopUtilization().idle };
  },
  async memory() {
    // Unlike `gc()`, this also compacts the heap. Freed pages go back to the system a moment later.
    await inspect("HeapProfiler.collectGarbage");
    await setTimeout(200);
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heapBytes: heapUsed + external, rssBytes: rss };
  },
  async watchStalls() {
    (delays = monitorEventLoopDelay({ resolution: 1 })).enable();
    // It measures the gaps between its own timer's beats, so it needs one before a stall and one after.
    await setTimeout(5);
  },
  async longestStallMs() {
    await setTimeout(5);
    delays.disable();
    return delays.max / 1e6;
  },
  async startProfile() {
    await inspect("Profiler.enable");
    await inspect("Profiler.start");
  },
  async stopProfile(file) {
    writeFileSync(file, JSON.stringify((await inspect("Profiler.stop")).profile));
  },
};

async function answer({ question, argument }) {
  process.send({ answer: await ANSWERS[question](argument) });
}

process.on("message", (message) => void answer(message));
process.on("disconnect", () => process.exit(1));
