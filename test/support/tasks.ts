import { playDays } from "../../server/programs/days/play.ts";
import { runByHand, runCase, runHomework } from "../../server/programs/jobs/run.ts";
import { runVisit } from "../../server/programs/visits/run.ts";
import { taskKindNamed } from "../../server/world/core/inputs/dispatch.ts";
import { runSearch } from "../../shared/par/request.ts";

/** The functions that tasks name, as a test runs them: in this thread, and searching on a small budget. */
export const WORK = {
  runSearch: (search) => runSearch({ ...search, budget: 100_000 }),
  playDays,
  runCase,
  runVisit,
  runHomework,
  runByHand,
};

/** Does for a `TestTown` what the engine does with its tasks, until there are none. */
export function runTasks(town) {
  for (let tasks = town.world.takeTasks(); tasks.length > 0; tasks = town.world.takeTasks()) {
    for (const task of tasks) {
      const kind = taskKindNamed(town.world, task.kind);
      const requests = kind.finish && kind.prepare(town.world, task.about);
      if (requests) town.act(undefined, { kind: "taskEnded", task, results: requests.map(WORK[kind.work.name]) });
    }
  }
}

/** The same, where programs are run. `work` stands in for some of the functions. Returns the `result` events. */
export async function runPrograms(town, work = {}) {
  const events = [];
  for (let tasks = town.world.takeTasks(); tasks.length > 0; tasks = town.world.takeTasks()) {
    for (const task of tasks) {
      const kind = taskKindNamed(town.world, task.kind);
      const requests = kind.prepare(town.world, task.about);
      if (!requests) continue;
      const run = work[kind.work.name] ?? WORK[kind.work.name];
      let results = [];
      try {
        for (const request of requests) results.push(await run(request));
      } catch (error) {
        if (error.message !== THREAD_DIED) throw error;
        results = null;
      }
      const { deliveries } = town.act(undefined, { kind: "taskEnded", task, results });
      for (const { result, lines, to } of deliveries)
        if (result) events.push({ ...result, to, text: lines.join("\n") });
    }
  }
  return events;
}

export const THREAD_DIED = "A thread died.";
