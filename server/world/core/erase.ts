/** Erasing a student, also from the mods that were not loaded at the time. */
import type { Module, Turn } from "./module.ts";
import { DESK } from "./reader.ts";
import { ACCOUNTS, MISSED_ERASURES, PLAYERS } from "./records/core-records.ts";

/** Removes every trace of one player. */
export function erasePlayer(turn: Turn, id: number): void {
  turn.callHooks("erase", (hooks) => hooks.erase?.(turn, id));
  turn.deletePlayer(id);
  for (const name of turn.unloadedModules()) {
    MISSED_ERASURES.update(turn, { [name]: [...(MISSED_ERASURES.of(turn)[name] ?? []), id] });
  }
}

function missedBy(turn: Turn, { name, records = {} }: Module): Set<number> {
  const named = Object.values(records).flatMap((table) =>
    [...turn.all(table).values()].flatMap((record) => table.options.players?.(record) ?? []),
  );
  // A stored world may name an erased student with no note of the erasure.
  const gone = named.flatMap((id) => (id === null || id === DESK || turn.find(ACCOUNTS, id) ? [] : [id]));
  return new Set([...(turn.find(MISSED_ERASURES, 0)?.[name] ?? []), ...gone]);
}

/** For a world that has just been loaded. */
export function finishErasures(turn: Turn): void {
  for (const module of turn.blueprint.having("isMod")) {
    const ids = missedBy(turn, module);
    if (ids.size === 0) continue;
    // The hook expects its student to be there still, so each gets a stand-in.
    for (const id of ids) {
      turn.put(ACCOUNTS, id, { ...turn.account(DESK), name: "(erased)", teacherGeneration: null });
      turn.put(PLAYERS, id, turn.player(DESK));
    }
    for (const id of ids) turn.attempt(module, () => module.on?.erase?.(turn, id));
    for (const id of ids) turn.deletePlayer(id);
    const { [module.name]: _done, ...others } = MISSED_ERASURES.of(turn);
    turn.put(MISSED_ERASURES, 0, others);
  }
}
