import { playDays } from "../../server/programs/days/play.ts";
import { taskKindNamed } from "../../server/world/core/inputs/dispatch.ts";
import { runSearch } from "../../shared/par/request.ts";

/** The functions that tasks name, as a test runs them: in this thread, and searching on a small budget. */
export const WORK = { runSearch: (search) => runSearch({ ...search, budget: 100_000 }), playDays };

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
