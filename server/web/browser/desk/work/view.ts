/** The desk's Work. */
import { find, onPress } from "../../dom.ts";
import { seen } from "../seen.ts";
import { showGrid } from "./grid.ts";
import { showJobs } from "./jobs.ts";
import { known, onChange, readAlike, readMarks } from "./known.ts";
import { BROWSER_ZONE } from "./zone.ts";
import "./marks-out.ts";

const GAP_MS = 3000;

let hasOfferedZone = false;

function draw(): void {
  if (known.plan) showJobs(known.plan);
  showGrid();
}

/** Runs `work` one at a time. A call that comes meanwhile has it run once more. */
function oneAtATime(work: () => Promise<void>): () => void {
  let calls = 0;
  async function run(): Promise<void> {
    // When the link is lost the desk says so, and keeps what it last showed.
    await work().catch(() => undefined);
    calls = Math.min(calls - 1, 1);
    if (calls > 0) await run();
  }
  return () => void (calls++ === 0 && run());
}

const searchAlike = oneAtATime(() => readAlike().then(draw));

let readAtMs = -Infinity;

const read = oneAtATime(async () => {
  readAtMs = Infinity;
  await readMarks().finally(() => (readAtMs = performance.now()));
  if (known.plan?.zone === null && !hasOfferedZone) {
    hasOfferedZone = true;
    await seen.link?.run(`timezone ${BROWSER_ZONE}`);
    await readMarks();
  }
  draw();
  searchAlike();
});

export function showWork(): void {
  if (!find("work").hidden && !document.hidden && performance.now() - readAtMs > GAP_MS) read();
}

onChange(read);
onPress("show-work", read);
