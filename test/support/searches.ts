import { tasksOf } from "../../server/world/classroom/debrief/tasks.ts";
import { runSearch } from "../../shared/par/request.ts";

/** Does for a `TestTown` what the engine's searcher does, in this thread and on a small budget. */
export function runSearches(town) {
  const tried = new Set();
  for (;;) {
    const task = [...tasksOf(town.world)].find(({ key }) => !tried.has(key));
    if (!task) return;
    tried.add(task.key);
    const { searches, store } = task.prepare();
    if (!store) continue;
    const found = searches.map((search) => runSearch({ ...search, budget: 100_000 }));
    town.act(undefined, (turn) => store(turn, found));
  }
}
