import { feedShortfall } from "../../../shared/games/farm.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { counted } from "../../../shared/text.ts";
import { buyableShortfall } from "../farms.ts";
import { releaseShare, updateToday } from "../market.ts";
import { dateOf } from "../morning.ts";
import { sleepEndsDays, stillAwake } from "../sleep.ts";
import { endDay } from "../time.ts";
import type { Turn } from "../turn.ts";
import { badUsage, someNames } from "./arguments.ts";
import type { Command } from "./command.ts";

export function timeLine(turn: Turn): string {
  const { tickMs, ticksLeft, meta, clock } = turn;
  const timer = `Night falls in ${counted(ticksLeft, "tick")} (${counted(Math.ceil((ticksLeft * tickMs) / 1000), "second")}).`;
  const outlook = tickMs === 0 ? "There is no timer: night falls when everybody has typed sleep." : timer;
  const round = meta.round ? `Round ${meta.round.number}. ` : "";
  return `${round}It is ${dateOf(turn)}, tick ${clock.tick}. ${meta.paused ? "The town is paused." : outlook}`;
}

/** With no timer, a round waits even for owners who have left, and only a teacher can move it on. */
function tellTeachersIfStuck(turn: Turn, awake: string): void {
  const { presence } = turn.world;
  for (const id of stillAwake(turn)) if (presence.has(id)) return;
  for (const id of presence.ids()) {
    if (turn.isTeacher(id))
      turn.tell(id, "notice", [`The night is waiting only for ${awake}. To end the day, type: step`]);
  }
}

function sleep(turn: Turn, anyway: boolean): void {
  const { me } = turn;
  const { farm } = turn.mine;
  if (farm && !anyway && buyableShortfall(turn, farm) > 0) {
    throw new Refusal(
      "short_of_feed",
      `Your flock is ${counted(feedShortfall(farm.books, turn.rules), "grub")} short, and unfed chickens are sold. Type: buy grubs, or: sleep anyway`,
    );
  }
  turn.updatePlayer(me, { sleptOn: turn.clock.dawns });
  updateToday(turn, me, { tended: true });
  releaseShare(turn, me);
  const { presence } = turn.world;
  const awake = someNames(turn, stillAwake(turn), 8, (id) => (presence.has(id) ? "" : " (away)"));
  turn.reply(awake === "" ? "You go to sleep." : `You go to sleep. Still awake: ${awake}.`);
  if (!sleepEndsDays(turn))
    turn.reply(`In a round, night keeps to the timer: ${counted(turn.ticksLeft, "tick")} to go.`);
  else if (awake === "") endDay(turn);
  else if (turn.meta.round) tellTeachersIfStuck(turn, awake);
}

export const DAY_COMMANDS: Command[] = [
  {
    name: "sleep",
    usage: ["sleep", "sleep anyway"],
    help: "Be done for today. Once everybody is, night falls at once",
    details: ['Dawn wakes you, and so does any move of your own. "sleep anyway" leaves a hungry flock hungry.'],
    move: true,
    run(turn, { words }) {
      if (!/^(anyways?)?$/.test(words.join(" "))) throw badUsage("sleep", "sleep anyway");
      sleep(turn, words.length > 0);
    },
  },
  { name: "time", help: "See the day, and how long until nightfall", run: (turn) => turn.reply(timeLine(turn)) },
];
