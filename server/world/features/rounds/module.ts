import { parseCount } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { PRESET_NAMES, RULE_NAMES } from "../../../../shared/rules.ts";
import { counted, inWords, listed } from "../../../../shared/text.ts";
import type { Input, Module, Turn } from "../../core/module.ts";
import { pacing } from "../days/days.ts";
import { logDeed } from "../log/log.ts";
import { gamesOf } from "../scores/history.ts";
import { FIGURE_COMMANDS, nextRulesLines } from "./figures.ts";
import { endRound, ROUNDS, startRound } from "./rounds.ts";

const MOST_DAYS = 1000;

function roundStart(turn: Turn, input: Input): void {
  const { round, roundsStarted } = turn.meta;
  if (round) throw new Refusal("round_running", `Round ${round.number} is still running. First type: round end`);
  const [amount, word = "classic", extra] = input.words.filter((each) => each !== "days" && each !== "day");
  const days = parseCount(amount, "round start 10");
  if (days > MOST_DAYS) throw new Refusal("over_limit", `A round has ${MOST_DAYS} days at most. Try: round start 10`);
  const preset = PRESET_NAMES.find((name) => name === word);
  if (!preset || extra !== undefined) {
    throw new Refusal("not_found", `The presets are ${listed(PRESET_NAMES)}. Try: round start ${days} lean`);
  }
  const summary = `${counted(days, "day")} with the ${preset} rules`;
  const warning = [
    `This starts a round of ${summary}. Every student starts all ${inWords(gamesOf(turn).length)} games afresh; old scores are kept.`,
    pacing(turn),
    ...nextRulesLines(turn),
  ];
  if (!turn.confirm(warning, [roundsStarted, warning])) return;
  startRound(turn, days, preset);
  logDeed(turn, "teachers", `started round ${turn.meta.roundsStarted}: ${summary}`);
}

export const rounds: Module = {
  name: "rounds",
  topic: "teaching",
  records: { world: ROUNDS },
  choices: { PRESET: PRESET_NAMES, FIGURE: RULE_NAMES },
  commands: [
    {
      name: "round start",
      usage: ["round start DAYS", "round start DAYS PRESET"],
      help: "Set up a fair race for every student",
      details: [`The presets are ${listed(PRESET_NAMES)}. The town then waits for: resume`],
      teacher: true,
      run: roundStart,
    },
    {
      name: "round end",
      help: "End the round now, and announce the standings",
      teacher: true,
      run(turn) {
        if (!turn.meta.round) throw new Refusal("no_round", "No round is running. To start one, type: round start 10");
        logDeed(turn, "teachers", "ended the round early");
        endRound(turn);
      },
    },
    ...FIGURE_COMMANDS,
  ],
  on: {
    dawn(turn) {
      if (turn.clock.day > (turn.meta.round?.days ?? Infinity)) endRound(turn);
    },
  },
};
