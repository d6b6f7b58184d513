/** What a process and all its descendants are using and doing, as Linux shows it. */
import { readdirSync, readFileSync } from "node:fs";
import { ifThere } from "../../shared/node/strays.ts";

const TICKS_PER_SECOND = 100;
const PAGE_BYTES = 4096;
/** The numbers of `read`, and of the `epoll` calls with which Node waits for input and timers alike. */
const SYSTEM_CALLS: Partial<Record<string, { read: string; epoll: string[] }>> = {
  x64: { read: "0", epoll: ["232", "281"] },
  arm64: { read: "63", epoll: ["22"] },
};

export interface Usage {
  cpuSeconds: number;
  memoryBytes: number;
  processes: number;
  /** It is running, or would be if the machine were not busy. */
  isBusy: boolean;
  isReading: boolean;
  mayBeReading: boolean;
}

const textOf = (path: string) => ifThere(() => readFileSync(path, "latin1")) ?? "";
/** The fields of a `stat` file from the third on, as proc(5) lists them. */
const fieldsOf = (folder: string) =>
  textOf(`${folder}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ");

export function usageOf(root: number): Usage {
  const calls = process.platform === "linux" ? SYSTEM_CALLS[process.arch] : undefined;
  const usage = { cpuSeconds: 0, memoryBytes: 0, processes: 0, isBusy: false, isReading: false, mayBeReading: !calls };
  const family = [String(root)];
  for (const id of family) {
    const fields = fieldsOf(`/proc/${id}`);
    usage.processes++;
    usage.cpuSeconds += fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
    usage.memoryBytes += Number(fields[21] ?? 0) * PAGE_BYTES;
    for (const thread of ifThere(() => readdirSync(`/proc/${id}/task`)) ?? []) {
      const folder = `/proc/${id}/task/${thread}`;
      family.push(...textOf(`${folder}/children`).split(" ").filter(Boolean));
      usage.isBusy ||= /[RD]/.test(fieldsOf(folder)[0] ?? "");
      const [call = "", descriptor] = textOf(`${folder}/syscall`).split(" ");
      usage.isReading ||= call === calls?.read && descriptor === "0x0";
      usage.mayBeReading ||= call === "" || (calls?.epoll.includes(call) ?? false);
    }
  }
  return usage;
}
