/** What players miss while they are away. */
import { z } from "zod";
import type { EventKind } from "../../../../shared/protocol.ts";
import type { Module, Turn } from "../../core/module.ts";
import { playerRecord } from "../../core/records/table.ts";
import { firstNamed, storyEraser, storySchema, textOf, type Story } from "../../core/story.ts";

/** Each sender's notes make room only for that sender's, so that nobody can push out another's. */
const KEPT = { fromTheTown: 12, fromOnePlayer: 6, fromAllPlayers: 60 };

const MAIL = playerRecord(z.object({ notes: z.array(storySchema).default([]) }));

function withNote(id: number, notes: readonly Story[], note: Story): readonly Story[] {
  const senderOf = (each: Story) => firstNamed(each) ?? id;
  const sender = senderOf(note);
  const same = notes.filter((each) => senderOf(each) === sender);
  if (same.length >= (sender === id ? KEPT.fromTheTown : KEPT.fromOnePlayer)) {
    return [...notes.filter((each) => each !== same[0]), note];
  }
  return sender === id || notes.length < KEPT.fromAllPlayers ? [...notes, note] : notes;
}

/** Tells a player now, or when they next sign in. A line that names a player must be a story. */
export function notify(turn: Turn, id: number, kind: EventKind, lines: readonly (string | Story)[]): void {
  const notes = lines.map((line) => (typeof line === "string" ? [line] : line));
  if (turn.presence.has(id))
    turn.tell(
      id,
      kind,
      notes.map((note) => textOf(note)),
    );
  else
    MAIL.update(turn, id, { notes: notes.reduce((kept, note) => withNote(id, kept, note), MAIL.of(turn, id).notes) });
}

export const mail: Module = {
  name: "mail",
  records: { player: MAIL },
  on: {
    arrive(turn, { missed }) {
      missed.push(...MAIL.of(turn, turn.me).notes.map((note) => textOf(note, turn)));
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
