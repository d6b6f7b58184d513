/** The one way in to a world. The same records and the same inputs always lead to the same records. */
import { LINE_READERS, LINE_TAKERS, Seat } from "./seat.ts";
import type { ActionHandlers, Turn } from "../module.ts";
import { CHANCE, CLOCK, RELOADS } from "../records/core-records.ts";
import { runTurn, type Outcome } from "../run-turn.ts";
import { runTyped } from "../side-world.ts";
import { endDayIfDue, passTick } from "../time.ts";
import type { World } from "../world.ts";
import type { Action, ActionKind, Actions, Input } from "./actions.ts";
import { taskKindNamed } from "./dispatch.ts";

function open(turn: Turn, { seed, teacherKey, joinCode }: Actions["open"]): void {
  if (!turn.find(CLOCK, 0)) {
    turn.put(CLOCK, 0, turn.clock);
    CHANCE.update(turn, { seed });
  }
  if (teacherKey) {
    const generation = (turn.meta.teacherKey?.generation ?? 0) + (teacherKey.isNew ? 1 : 0);
    turn.updateMeta({ teacherKey: { hash: teacherKey.hash, generation } });
  }
  if (joinCode !== undefined) turn.updateMeta({ joinCode, joinCodeFlag: joinCode });
  turn.callHooks("open", (hooks) => hooks.open?.(turn));
}

function taskEnded(turn: Turn, { task, results, reloads }: Actions["taskEnded"]): void {
  const kind = taskKindNamed(turn, task.kind);
  // Work that was prepared by a mod as it was before a reload must not be judged by the mod as it is.
  if (reloads !== undefined && reloads !== RELOADS.of(turn).count) turn.startTask(kind, task.about, task.lane);
  else if (results) kind.finish?.(turn, task.about, results);
  else kind.fail?.(turn, task.about);
}

const CORE_ACTIONS: ActionHandlers = {
  open,
  tick: passTick,
  checkNight: endDayIfDue,
  line: runTyped,
  yes: runTyped,
  no: (turn) => turn.reply("Nothing was changed."),
  taskEnded,
};

function handle<Kind extends ActionKind>(turn: Turn, kind: Kind, fields: Actions[Kind]): unknown {
  const handlers = [CORE_ACTIONS, ...turn.blueprint.having("actions").map(({ actions }) => actions)];
  const handler = handlers.find((each) => each?.[kind])?.[kind];
  if (!handler) throw new Error(`No module handles the action "${kind}".`);
  return handler(turn, fields);
}

function play(world: World, nowMs: number, actor: number | undefined, action: Action): Outcome {
  const [read] = world.blueprint.all(LINE_READERS);
  if (action.kind !== "line" || actor === undefined || !read) {
    return runTurn(world, nowMs, actor, (turn) => handle(turn, action.kind, action));
  }
  for (const taker of world.blueprint.all(LINE_TAKERS)) {
    const take = taker(world, actor, action.line);
    if (take) return runTurn(world, nowMs, actor, take);
  }
  const seat = new Seat(world, nowMs, actor);
  return seat.guard(() => read(seat, action));
}

export function apply(world: World, input: Input): Outcome {
  const { actor, nowMs, action } = input;
  world.onInput?.(input);
  if (input.epochMs !== undefined) world.setEpoch(input.epochMs);
  const stay = world.presence.stay(actor);
  if (stay) stay.lastLineMs = nowMs;
  const outcome = play(world, nowMs, actor, action);
  if (stay) stay.refusalsInARow = outcome.code === undefined ? 0 : stay.refusalsInARow + 1;
  return outcome;
}
