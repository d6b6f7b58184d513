/** A player's day: how it stands, how long it has left, and sleep. */
import { counted } from "../../../../shared/text.ts";
import { openParts } from "../../core/closed.ts";
import { badUsage, someNames } from "../../core/line/arguments.ts";
import type { Module, Turn } from "../../core/module.ts";
import { endDay, nightMustWait, sleepEndsDays, stillAwake } from "../../core/time.ts";
import { CENTRE } from "../../core/town.ts";
import { statusLines } from "../../core/view.ts";
import { timeLine, DAY_PARTS } from "./days.ts";

/** With no timer, a round waits even for racers who have left, and only a teacher can move it on. */
function tellTeachersIfStuck(turn: Turn, awake: string): void {
  const { presence } = turn;
  for (const id of stillAwake(turn, turn.nowMs)) if (presence.has(id)) return;
  for (const id of presence.ids()) {
    if (turn.isTeacher(id))
      turn.tell(id, "notice", [`The night is waiting only for ${awake}. To end the day, type: step`]);
  }
}

function sleep(turn: Turn, anyway: boolean): void {
  const { me, presence } = turn;
  if (!anyway) for (const part of openParts(turn, DAY_PARTS)) part.checkBeforeSleep?.(turn);
  turn.updatePlayer(me, { sleptOn: turn.clock.dawns });
  turn.deed({ name: "sleep", player: me });
  const awake = someNames(turn, stillAwake(turn, turn.nowMs), 8, (id) => (presence.has(id) ? "" : " (away)"));
  turn.reply(awake === "" ? "You go to sleep." : `You go to sleep. Still awake: ${awake}.`);
  if (!sleepEndsDays(turn))
    turn.reply(`In a round, night keeps to the timer: ${counted(turn.ticksLeft, "tick")} to go.`);
  else if (awake === "" && nightMustWait(turn, turn.nowMs)) turn.reply("Night falls in a moment.");
  else if (awake === "") endDay(turn);
  else if (turn.meta.round && turn.tickMs === 0) tellTeachersIfStuck(turn, awake);
}

function timeLines(turn: Turn): string[] {
  return [timeLine(turn), ...openParts(turn, DAY_PARTS).flatMap((part) => part.notes?.(turn, turn.me) ?? [])];
}

export const days: Module = {
  name: "days",
  topic: "town",
  title: "The town",
  commands: [
    {
      name: "status",
      aliases: ["score"],
      help: "See all of your games",
      run: (turn) => turn.reply(...statusLines(turn, turn.me, true)),
    },
    {
      name: "sleep",
      usage: ["sleep", "sleep anyway"],
      help: "Be done for today. Once everybody is, night falls at once",
      details: ['Dawn wakes you, and so does any move of your own. "sleep anyway" skips the warnings.'],
      move: true,
      sleeps: true,
      run(turn, { words }) {
        if (!/^(anyways?)?$/.test(words.join(" "))) throw badUsage("sleep", "sleep anyway");
        sleep(turn, words.length > 0);
      },
    },
    { name: "time", help: "See the day, and how long until nightfall", run: (turn) => turn.reply(...timeLines(turn)) },
  ],
  hints: { wait: "To be done for today, type: sleep" },
  look: (turn, place) => (place.id === CENTRE ? { lines: timeLines(turn) } : undefined),
  moves: (reader, id) => (reader.isAsleep(id) ? [] : [{ label: "Sleep", line: "sleep" }]),
};
