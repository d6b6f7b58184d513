/** Lines that nobody asked for: townsfolk, the weather and others' deeds. They are rationed, and can be switched off. */
import { z } from "zod";
import { slice } from "../../core/line/arguments.ts";
import type { Memory, Module, Turn } from "../../core/module.ts";
import { CROWD } from "../../core/places.ts";
import { playerRecord } from "../../core/records/table.ts";
import { onOffPreference } from "../accounts/preferences.ts";

const GAP_MS = 5000;

const LISTENERS = playerRecord(z.object({ off: z.boolean().default(false) }));

/** When each listener last heard chatter. */
const HEARD_MS: Memory<Map<number, number>> = () => new Map();

export interface Chatter {
  /** One player, or up to a crowd of those in a place. The actor is left out of a place. */
  readonly to: number | { readonly room: string };
  /** A function is called only if somebody is due a line. */
  readonly line: string | (() => string);
  /** The player whose deed it is. Without one it is scenery, which waits for a longer silence so that deeds come first. */
  readonly by?: number;
}

/** Says whether anybody heard it. */
export function sendChatter(turn: Turn, { to, line, by }: Chatter): boolean {
  const heardMs = turn.recall(HEARD_MS);
  const { nowMs } = turn;
  const gapMs = by === undefined ? 2 * GAP_MS : GAP_MS;
  const nearby = typeof to === "number" ? [to] : slice(turn.presence.in(to.room), 0, CROWD);
  const due = nearby.filter(
    (id) =>
      nowMs - (heardMs.get(id) ?? -Infinity) >= gapMs &&
      (id === to || (id !== by && id !== turn.actor)) &&
      !LISTENERS.of(turn, id).off,
  );
  if (due.length === 0) return false;
  const toldThisTurn = new Set(turn.messages.filter(({ kind }) => kind === "chatter").map((message) => message.to));
  const listeners = due.filter((id) => !toldThisTurn.has(id));
  const lines = [typeof line === "string" ? line : line()];
  for (const id of listeners) turn.send({ to: id, kind: "chatter", lines, speaker: by });
  turn.onCommit(() => listeners.forEach((id) => heardMs.set(id, nowMs)));
  return listeners.length > 0;
}

export const chatter: Module = {
  name: "chatter",
  records: { player: LISTENERS },
  on: { leave: (turn) => void turn.recall(HEARD_MS).delete(turn.me) },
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
