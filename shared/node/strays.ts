/** Finds processes by what they inherited, which Linux still shows once they have left their parent and its group. */
import { readdirSync, readFileSync } from "node:fs";

/** A process may start another just before it is ended. */
const SWEEPS = 20;

/** A process may be gone by the time that it is looked at, or be somebody else's. Other systems have no /proc. */
export function ifThere<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function processIds(): string[] {
  return process.platform === "linux" ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
}

/** Ends each process that has `mark` in its environment. Those in `older` began too early to have it. */
export function killStrays(mark: string, older?: ReadonlySet<string>): void {
  const isOurs = (id: string) => !older?.has(id) && ifThere(() => readFileSync(`/proc/${id}/environ`).includes(mark));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const strays = processIds().filter(isOurs);
    if (strays.length === 0) return;
    for (const id of strays) ifThere(() => process.kill(Number(id), "SIGKILL"));
  }
}
