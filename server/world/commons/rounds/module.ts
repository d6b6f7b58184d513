import { columns } from "../../../../shared/columns.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { PRESET_NAMES, RULE_NAMES } from "../../../../shared/rules.ts";
import { counted, inWords, listed } from "../../../../shared/text.ts";
import type { Command, Input, Module, Setup, Turn } from "../../core/module.ts";
import { EARLY_NIGHTS } from "../../core/time.ts";
import { pacing } from "../days/days.ts";
import { logDeed } from "../log/log.ts";
import { BOTS } from "../scores/bots.ts";
import { gamesOf, whyGameIsMissing } from "../scores/history.ts";
import { TERMS } from "../scores/terms.ts";
import { isAllowed, SWITCHES, type Switch } from "../switches/switches.ts";
import { gameChoices, PRESET_CHOICES, readChoice } from "./choices.ts";
import { FIGURE_COMMANDS, nextRulesLines, openFigures } from "./figures.ts";
import { ROUNDS } from "./records.ts";
import { endRound, startRound } from "./rounds.ts";
import { BOARD_COMMAND } from "./shown.ts";
import { setTodaysPrices } from "./weather.ts";

const EARLY: Switch = {
  name: "early",
  startsOn: false,
  detail: "With early on, a round's timed day ends as soon as every racer has slept.",
};

function roundStart(turn: Turn, input: Input): void {
  const { round, roundsStarted } = turn.meta;
  if (round) throw new Refusal("round_running", `Round ${round.number} is still running. First type: round end`);
  const choice = readChoice(turn.blueprint, input.words);
  const { days, preset, game } = choice;
  const summary = `${counted(days, "day")}${game ? ` of the ${game} alone,` : ""} with the ${preset} rules`;
  const fresh = game ? "it" : `all ${inWords(gamesOf(turn).length)} games`;
  const warning = [
    `This starts a round of ${summary}. Every student starts ${fresh} afresh; old scores are kept.`,
    pacing(turn),
    ...nextRulesLines(turn),
  ];
  if (!turn.confirm(warning, [roundsStarted, warning])) return;
  startRound(turn, choice);
  logDeed(turn, "teachers", `started round ${turn.meta.roundsStarted}: ${summary}`);
}

function startCommand(setup: Setup): Command {
  const games = gameChoices(setup);
  return {
    name: "round start",
    usage: [
      "round start DAYS",
      "round start DAYS PRESET",
      ...games.map(({ name, takesPresets }) => `round start DAYS ${name}${takesPresets ? " PRESET" : ""}`),
    ],
    help: "Set up a fair race for every student",
    details: [
      `The presets are ${listed(PRESET_NAMES)}. The town then waits for: resume`,
      ...columns(PRESET_CHOICES.map(({ name, description }) => [name, description])),
      "Name a game to race it alone. The others are closed until the round ends, and lose nothing.",
    ],
    teacher: true,
    run: roundStart,
  };
}

const END_COMMAND: Command = {
  name: "round end",
  help: "End the round now, and announce the standings",
  teacher: true,
  run(turn) {
    if (!turn.meta.round) throw new Refusal("no_round", "No round is running. To start one, type: round start 10");
    const missing = whyGameIsMissing(turn);
    if (missing && !turn.confirm([missing, "If you end the round without it, nobody gets a score for it."])) return;
    logDeed(turn, "teachers", "ended the round early");
    endRound(turn);
  },
};

export const rounds: Module = {
  name: "rounds",
  topic: "teaching",
  records: { world: ROUNDS, player: BOTS, terms: TERMS },
  choices: { PRESET: PRESET_NAMES, FIGURE: (reader, id) => (reader.isTeacher(id) ? RULE_NAMES : openFigures(reader)) },
  commands: (setup) => [startCommand(setup), END_COMMAND, BOARD_COMMAND, ...FIGURE_COMMANDS],
  on: {
    open(turn) {
      if (whyGameIsMissing(turn)) turn.updateMeta({ paused: true });
    },
    dawn(turn) {
      if (turn.clock.day > (turn.meta.round?.days ?? Infinity)) endRound(turn);
      else setTodaysPrices(turn);
    },
  },
  adds: [SWITCHES.add(EARLY), EARLY_NIGHTS.add((reader) => isAllowed(reader, EARLY))],
};
