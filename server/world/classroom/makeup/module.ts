/** A make-up: an absentee plays a past round alone, and is graded against its par. */
import type { Module } from "../../core/module.ts";
import { SIDE_WORLDS } from "../../core/side-world.ts";
import { VIEW_STYLES } from "../../core/view.ts";
import { FIND_PAR, findPar } from "./grading.ts";
import { GRANT } from "./granting.ts";
import { ownWorld } from "./own-world.ts";
import { arrivalLines, PLAYING_COMMANDS, playLine, setAside } from "./playing.ts";
import { allMakeups, beingPlayed, MAKEUPS, nextMakeup, PIECES } from "./records.ts";

export const makeup: Module = {
  name: "makeup",
  topic: "people",
  records: { grant: MAKEUPS, piece: PIECES },
  commands: [...PLAYING_COMMANDS, GRANT],
  phrases: { "[start|play|do] make_up [round]": "makeup", "start|play|do makeup": "makeup" },
  moves: (reader, id) =>
    !reader.meta.round && nextMakeup(reader, id) ? [{ label: "Play your make-up", line: "makeup" }] : [],
  tasks: [FIND_PAR],
  on: {
    open(turn) {
      for (const each of allMakeups(turn)) findPar(turn, each);
    },
    arrive: (turn, { lines }) => void lines.push(...arrivalLines(turn)),
    roundStart(turn) {
      for (const id of turn.presence.aside) turn.tell(id, "round", setAside(turn, id));
    },
  },
  adds: [
    SIDE_WORLDS.add({
      of(town, id) {
        const played = beingPlayed(town, id);
        return played && ownWorld(town, played);
      },
      play: playLine,
    }),
    VIEW_STYLES.add(({ presence }, id, view) =>
      presence.aside.has(id) ? { ...view, prompt: view.prompt.replace("] ", " make-up] ") } : view,
    ),
  ],
};
