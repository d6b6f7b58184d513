/** What players miss while they are away. */
import { z } from "zod";
import type { EventKind } from "../../../../shared/protocol.ts";
import type { Module, Turn } from "../../core/module.ts";
import { playerRecord } from "../../core/records/table.ts";
import { storyEraser, storySchema, textOf, type Story } from "../../core/story.ts";

const KEPT_NOTES = 6;

const MAIL = playerRecord(z.object({ notes: z.array(storySchema).default([]) }));

/** Tells a player now, or when they next sign in. A line that names a player must be a story. */
export function notify(turn: Turn, id: number, kind: EventKind, lines: readonly (string | Story)[]): void {
  const notes = lines.map((line) => (typeof line === "string" ? [line] : line));
  if (turn.presence.has(id))
    turn.tell(
      id,
      kind,
      notes.map((note) => textOf(note)),
    );
  else MAIL.update(turn, id, { notes: [...MAIL.of(turn, id).notes, ...notes].slice(-KEPT_NOTES) });
}

export const mail: Module = {
  name: "mail",
  records: { player: MAIL },
  on: {
    arrive(turn, { missed }) {
      missed.push(...MAIL.of(turn, turn.me).notes.map((note) => textOf(note)));
      turn.delete(MAIL, turn.me);
    },
    erase(turn, id) {
      const erased = storyEraser(turn, id);
      for (const [other, { notes }] of turn.all(MAIL)) {
        const kept = notes.map(erased);
        if (kept.some((note, i) => note !== notes[i]))
          MAIL.update(turn, other, { notes: kept.filter((note) => !!note) });
      }
    },
  },
};
