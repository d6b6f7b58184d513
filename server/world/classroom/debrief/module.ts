/** After a round: a racer's days beside par's, and the day that cost most. */
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage, findPlayer, otherPlayer } from "../../core/line/arguments.ts";
import type { Input, Module, Turn } from "../../core/module.ts";
import { roundToDebrief } from "../../commons/rounds/shown.ts";
import { debriefOf } from "./lines.ts";
import { REVIEWS, PARS } from "./records.ts";
import { noteTallies } from "./tallies.ts";
import { awaitReview, SEARCH_HOOKS, SEARCHES } from "./tasks.ts";

function subjectOf(turn: Turn, name: string | undefined): number {
  if (name === undefined || name === "me" || findPlayer(turn, name) === turn.me) return turn.me;
  if (turn.isTeacher(turn.me)) return otherPlayer(turn, name, "debrief NAME");
  throw new Refusal("not_allowed", "Only a teacher can see somebody else's debrief. For your own, type: debrief");
}

function runDebrief(turn: Turn, input: Input): void {
  const words = input.text.split(/\s+/).filter((word) => word !== "");
  const at = words.findIndex((word) => /^(round|\d+)$/i.test(word));
  const number = at < 0 ? undefined : words.splice(at, /^\d/.test(words[at] ?? "") ? 1 : 2).at(-1);
  if (words.length > 1) throw badUsage("debrief", "debrief round 1");
  const round = roundToDebrief(turn, number, "debrief round 1");
  const id = subjectOf(turn, words[0]);
  const { lines, isPending } = debriefOf(turn, id, round);
  turn.reply(...lines);
  if (isPending) awaitReview(turn, id, round);
  if (id === turn.me && turn.isTeacher(id))
    turn.reply("For a student's, type: debrief NAME. For the projector: board debrief");
}

export const debrief: Module = {
  name: "debrief",
  topic: "people",
  records: { player: REVIEWS, par: PARS },
  commands: [
    {
      name: "debrief",
      usage: ["debrief", "debrief round N", "debrief NAME"],
      help: "After a round, see your days beside the best play found",
      details: ["It names the day that cost you most. Only a teacher can see somebody else's."],
      run: runDebrief,
    },
  ],
  glossary: {
    par: () => ["Par is the best play found for a round's rules. To see it once the round is over, type: debrief"],
  },
  hints: { par: "To see par once a round is over, type: debrief" },
  tasks: SEARCHES,
  on: {
    ...SEARCH_HOOKS,
    nightfall: noteTallies,
    roundEnd(turn) {
      SEARCH_HOOKS.roundEnd(turn);
      // The turn's `racers` are still those of the round that it has ended.
      for (const id of turn.racers) turn.tell(id, "round", ["To look back over your days, type: debrief"]);
    },
  },
};
