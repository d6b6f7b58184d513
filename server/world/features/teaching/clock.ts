/** A teacher's control of the clock. */
import { parseWhole } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command } from "../../core/module.ts";
import { MOST_TICK_MS } from "../../core/reader.ts";
import { endDay } from "../../core/time.ts";
import { NIGHT_RISKS, pacing } from "../days/days.ts";
import { logDeed } from "../log/log.ts";
import { beginRound } from "../rounds/rounds.ts";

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
      turn.updateMeta({ paused: false });
      logDeed(turn, "teachers", "resumed the town");
      if (!beginRound(turn)) turn.broadcast("clock", ["The town is moving again."]);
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
      logDeed(turn, "teachers", `set the pace to ${tickMs} ms`);
      turn.broadcast("clock", [`The pace has changed. ${pacing(turn)}`]);
    },
  },
  {
    name: "step",
    help: "End the day now, also while paused",
    details: ["If students would lose by it, as with a hungry flock, it names them and asks first."],
    teacher: true,
    run(turn) {
      const warning = turn.blueprint.all(NIGHT_RISKS).flatMap((risk) => risk.warnTeacher(turn));
      // A yes is for the day that was asked about, even if there is nothing left to warn of.
      if ((warning.length > 0 || turn.answering !== undefined) && !turn.confirm(warning, turn.clock.dawns)) return;
      logDeed(turn, "teachers", "ended the day");
      turn.reply("You end the day.");
      endDay(turn);
    },
  },
];
