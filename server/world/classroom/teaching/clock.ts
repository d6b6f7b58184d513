/** A teacher's control of the clock. */
import { parseCents, parseWhole } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { openParts } from "../../core/closed.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Input, Turn } from "../../core/module.ts";
import { MOST_TICK_MS } from "../../core/reader.ts";
import { endDay } from "../../core/time.ts";
import { pacing, DAY_PARTS } from "../../commons/days/days.ts";
import { logDeed } from "../../commons/log/log.ts";
import { beginRound } from "../../commons/rounds/rounds.ts";
import { requireGame } from "../../commons/scores/history.ts";

/** A shorter day than this was probably meant in seconds. */
const SHORT_DAY_MS = 5000;
const DAY_LENGTH = /^(\S+?) ?(?:(s|secs?|seconds?)|m|mins?|minutes?)(?: (?:a|per) day)?$/;

/** The tick that makes a day as long as `typed` says. Undefined if that has no unit of seconds or minutes. */
function tickForDay(turn: Turn, typed: string): number | undefined {
  const [, amount, seconds] = (/\d ?ms$/.test(typed) ? null : DAY_LENGTH.exec(typed)) ?? [];
  if (amount === undefined) return undefined;
  const dayMs = parseCents(amount, "pace 60s") * (seconds ? 10 : 600);
  return Math.max(1, Math.round(dayMs / turn.settings.dayTicks));
}

const requireRacedGame = (turn: Turn) => requireGame(turn, undefined, "To give the round up instead, type: round end");

function pace(turn: Turn, { words }: Input): void {
  const [amount, ...unit] = words;
  const forDay = tickForDay(turn, words.join(" "));
  if (forDay === undefined && !/^(ms)?$/.test(unit.join(" "))) throw badUsage("pace 60s", "pace 2000");
  const tickMs = forDay ?? parseWhole(amount?.replace(/ms$/, ""), "pace 2000");
  if (tickMs > MOST_TICK_MS) {
    const example = forDay === undefined ? "For two seconds, type: pace 2000" : "For a day of a minute, type: pace 60s";
    throw new Refusal("bad_amount", `A tick is up to ${MOST_TICK_MS} milliseconds, or 0 for no timer. ${example}`);
  }
  const flagMs = turn.settings.tickMs;
  turn.updateMeta({ pace: flagMs === undefined ? { tickMs } : { tickMs, flagMs } });
  logDeed(turn, "teachers", `set the pace to ${tickMs} ms`);
  turn.broadcast("clock", [`The pace has changed. ${pacing(turn)}`]);
  if (forDay === undefined && tickMs > 0 && tickMs * turn.settings.dayTicks < SHORT_DAY_MS) {
    turn.reply(`That is ${tickMs} ms a tick. For a day of ${counted(tickMs, "second")}, type: pace ${tickMs}s`);
  }
}

export const CLOCK_COMMANDS: Command[] = [
  {
    name: "pause",
    help: "Stop the clock and all moves. Talk goes on",
    teacher: true,
    run(turn) {
      if (turn.meta.paused) throw new Refusal("paused", "The town is paused already. To go on, type: resume");
      turn.updateMeta({ paused: true });
      logDeed(turn, "teachers", "paused the town");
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
      requireRacedGame(turn);
      turn.updateMeta({ paused: false });
      logDeed(turn, "teachers", "resumed the town");
      if (!beginRound(turn)) turn.broadcast("clock", ["The town is moving again."]);
      turn.deed({ name: "resume", player: turn.me });
    },
  },
  {
    name: "pace",
    usage: ["pace MS", "pace N seconds"],
    help: "Set a day's length, as in: pace 60s. 0 turns the timer off",
    details: ["Minutes work too: pace 1 minute. A bare number is a tick's length in milliseconds."],
    teacher: true,
    run: pace,
  },
  {
    name: "step",
    help: "End the day now, also while paused",
    details: ["If students would lose by it, as with a hungry flock, it names them and asks first."],
    teacher: true,
    run(turn) {
      requireRacedGame(turn);
      const warning = openParts(turn, DAY_PARTS).flatMap((part) => part.warnTeacher?.(turn) ?? []);
      // A yes is for the day that was asked about, even if there is nothing left to warn of.
      if ((warning.length > 0 || turn.answering !== undefined) && !turn.confirm(warning, turn.clock.dawns)) return;
      logDeed(turn, "teachers", "ended the day");
      turn.reply("You end the day.");
      endDay(turn);
    },
  },
];
