/** Lines that nobody asked for: townsfolk, the weather and others' deeds. They are rationed, and can be switched off. */
import { z } from "zod";
import { isIgnoring } from "../../core/crowd.ts";
import { slice } from "../../core/line/arguments.ts";
import type { Memory, Module, Turn } from "../../core/module.ts";
import { CROWD } from "../../core/places.ts";
import { playerRecord } from "../../core/records/table.ts";
import { onOffPreference } from "../accounts/preferences.ts";

const GAP_MS = 5000;

const LISTENERS = playerRecord(z.object({ off: z.boolean().default(false) }));

/** When each listener last heard chatter of any sort, and when they last heard of a deed. */
const HEARD_MS: Memory<Record<"any" | "deed", Map<number, number>>> = () => ({ any: new Map(), deed: new Map() });

/** The lines marked `once` that each listener has heard since signing in. */
const HEARD_ONCE: Memory<Map<number, Set<string>>> = () => new Map();

/** Who has been sent chatter in this turn. `HEARD_MS` changes only on commit, and one tick may hold thousands of deeds. */
const TOLD = new WeakMap<Turn, Record<"any" | "deed", Set<number>>>();

export interface Chatter {
  /** One player, or up to a crowd of those in a place. The actor is left out of a place. */
  readonly to: number | { readonly room: string };
  /** A function is called only if somebody is due a line. */
  readonly line: string | (() => string);
  /** The player whose deed it is. Without one it is scenery, which passes by whoever is idle. */
  readonly by?: number;
  /** A player to leave out, who gets a line of their own about it. */
  readonly except?: number | undefined;
  /** It asks nothing of anybody, so whoever has heard it since signing in does not hear it again. */
  readonly once?: true;
}

function wantsToHear(turn: Turn, id: number, by: number | undefined): boolean {
  if (LISTENERS.of(turn, id).off) return false;
  return by === undefined ? turn.presence.isPresent(id, turn.nowMs) : !isIgnoring(turn, id, by);
}

/**
 * Says whether anybody heard it. A deed waits only for the last deed, so scenery never crowds one out.
 * Scenery waits for a silence of two gaps, which keeps the two together to one line in a gap on average.
 */
export function sendChatter(turn: Turn, { to, line, by, except, once }: Chatter): boolean {
  if (by !== undefined && turn.account(by).muted) return false;
  const { nowMs, presence } = turn;
  const heardMs = turn.recall(HEARD_MS);
  const [sort, gapMs] = by === undefined ? (["any", 2 * GAP_MS] as const) : (["deed", GAP_MS] as const);
  const told = TOLD.get(turn) ?? { any: new Set(), deed: new Set() };
  const nearby = typeof to === "number" ? [to] : slice(presence.in(to.room), 0, CROWD);
  const due = nearby.filter(
    (id) =>
      nowMs - (heardMs[sort].get(id) ?? -Infinity) >= gapMs &&
      !told[sort].has(id) &&
      (id === to ? presence.has(id) : id !== by && id !== except && id !== turn.actor) &&
      wantsToHear(turn, id, by),
  );
  if (due.length === 0) return false;
  const text = typeof line === "string" ? line : line();
  const heard = turn.recall(HEARD_ONCE);
  const listeners = once ? due.filter((id) => !heard.get(id)?.has(text)) : due;
  TOLD.set(turn, told);
  for (const id of listeners) {
    turn.send({ to: id, kind: "chatter", lines: [text], speaker: by });
    told.any.add(id);
    told[sort].add(id);
  }
  turn.onCommit(() => {
    for (const id of listeners) for (const times of [heardMs.any, heardMs[sort]]) times.set(id, nowMs);
    if (once) for (const id of listeners) heard.set(id, (heard.get(id) ?? new Set<string>()).add(text));
  });
  return listeners.length > 0;
}

function forget(turn: Turn, id: number): void {
  turn.onCommit(() =>
    [...Object.values(turn.recall(HEARD_MS)), turn.recall(HEARD_ONCE)].forEach((each) => each.delete(id)),
  );
}

export const chatter: Module = {
  name: "chatter",
  records: { player: LISTENERS },
  on: { leave: (turn) => forget(turn, turn.me), erase: forget },
  adds: [
    onOffPreference(
      "chatter",
      "Chatter is the townsfolk's remarks, the weather and your neighbours' deeds.",
      (turn, on) => {
        LISTENERS.update(turn, turn.me, { off: !on });
        turn.reply(`Chatter is ${on ? "on" : "off"}.`);
      },
    ),
  ],
};
