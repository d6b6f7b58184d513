/** A teacher's control of the clock and of rounds. */
import { parseCount, parseWhole } from "../../../shared/amounts.ts";
import { feedShortfall } from "../../../shared/games/farm.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { PRESET_NAMES } from "../../../shared/rules.ts";
import { counted, listed } from "../../../shared/text.ts";

import { logDeed } from "../log.ts";
import { beginRound, endRound, startRound, tellFirstMorning } from "../rounds.ts";
import { endDay, farmers } from "../time.ts";
import { MOST_TICK_MS } from "../town.ts";
import type { Turn } from "../turn.ts";
import { badUsage, someNames } from "./arguments.ts";
import { confirm, type Command, type Input } from "./command.ts";
import { nextRulesLines } from "./figures.ts";

const MOST_DAYS = 1000;

function isHungry(turn: Turn, id: number): boolean {
  const { farm } = turn.player(id);
  return farm !== null && feedShortfall(farm.books, turn.rules) > 0;
}

function pacing(turn: Turn): string {
  const seconds = (turn.tickMs * turn.settings.dayTicks) / 1000;
  return seconds === 0
    ? "There is no timer: a day ends when everybody has slept."
    : `A day lasts ${counted(seconds, "second")}.`;
}

function roundStart(turn: Turn, input: Input): void {
  const { round } = turn.meta;
  if (round) throw new Refusal("round_running", `Round ${round.number} is still running. First type: round end`);
  const [amount, word = "classic", extra] = input.words.filter((each) => each !== "days" && each !== "day");
  const days = parseCount(amount, "round start 10");
  if (days > MOST_DAYS) throw new Refusal("over_limit", `A round has ${MOST_DAYS} days at most. Try: round start 10`);
  const preset = PRESET_NAMES.find((name) => name === word);
  if (!preset || extra !== undefined) {
    throw new Refusal("not_found", `The presets are ${listed(PRESET_NAMES)}. Try: round start ${days} lean`);
  }
  const summary = `${counted(days, "day")} with the ${preset} rules`;
  const warning = `This starts a round of ${summary}. Every student starts all three games afresh; old scores are kept.`;
  if (!confirm(turn, input, warning, pacing(turn), ...nextRulesLines(turn))) return;
  startRound(turn, days, preset);
  logDeed(turn, `started round ${turn.meta.roundsStarted}: ${summary}`);
}

export const LESSON_COMMANDS: Command[] = [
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
      logDeed(turn, "ended the round early");
      endRound(turn);
    },
  },
  {
    name: "pause",
    help: "Stop the clock and all moves. Talk goes on",
    teacher: true,
    run(turn) {
      if (turn.meta.paused) throw new Refusal("paused", "The town is paused already. To go on, type: resume");
      turn.updateMeta({ paused: true });
      logDeed(turn, "paused the town");
      turn.broadcast("clock", [`${turn.name(turn.me)} has paused the town.`]);
    },
  },
  {
    name: "resume",
    aliases: ["unpause"],
    help: "Start the clock again, or set a new round off",
    teacher: true,
    run(turn) {
      if (!turn.meta.paused) throw new Refusal("not_allowed", "The town is not paused. To stop it, type: pause");
      turn.updateMeta({ paused: false });
      logDeed(turn, "resumed the town");
      if (beginRound(turn)) tellFirstMorning(turn);
      else turn.broadcast("clock", ["The town is moving again."]);
    },
  },
  {
    name: "pace",
    usage: ["pace MS"],
    help: "Set a tick's length in milliseconds. 0 turns the timer off",
    teacher: true,
    run(turn, { words: [amount, ...unit] }) {
      if (!/^(ms)?$/.test(unit.join(" "))) throw badUsage("pace 2000");
      const tickMs = parseWhole(amount?.replace(/ms$/, ""), "pace 2000");
      if (tickMs > MOST_TICK_MS) {
        throw new Refusal(
          "bad_amount",
          `A tick is up to ${MOST_TICK_MS} milliseconds, or 0 for no timer. For two seconds, type: pace 2000`,
        );
      }
      turn.updateMeta({ pace: { tickMs } });
      logDeed(turn, `set the pace to ${tickMs} ms`);
      turn.broadcast("clock", [`The pace has changed. ${pacing(turn)}`]);
    },
  },
  {
    name: "step",
    help: "End the day now, also while paused",
    details: ["If farms are short of feed, it names them and asks first."],
    teacher: true,
    run(turn, input) {
      const hungry = farmers(turn).filter((id) => isHungry(turn, id));
      const warning = `Short of feed: ${someNames(turn, hungry, 40)}.`;
      const outlook = turn.meta.round
        ? "Unfed chickens are sold. A farm that did no business today buys what feed it can."
        : "Unfed chickens are sold, unless their farm is shut for the day.";
      if (hungry.length > 0 && !confirm(turn, input, warning, outlook)) return;
      logDeed(turn, "ended the day");
      turn.reply("You end the day.");
      endDay(turn);
    },
  },
];
