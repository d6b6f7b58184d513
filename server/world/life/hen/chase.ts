/** Grabbing at the hen. She is caught when every exit is watched, or when she is too tired to bolt. */
import { Refusal } from "../../../../shared/refusal.ts";
import { someNames } from "../../core/line/arguments.ts";
import type { Turn } from "../../core/module.ts";
import { requireUnpaused } from "../../core/pause.ts";
import { CROWD, placeOf } from "../../core/places.ts";
import { story, who } from "../../core/story.ts";
import type { Place } from "../../core/town.ts";
import { sendNews, presentIn, tellPlayers } from "../../core/crowd.ts";
import { nth } from "../../core/wording.ts";
import { pinUp } from "../../commons/news/news.ts";
import { HEN, henName, whereIsHen } from "./records.ts";
import { goHome, hensExits, leaveBy, unwatchedExits, type Exit } from "./roaming.ts";

/** How she looks after each bolt. After the last she can be caught. */
export const CONDITIONS = [
  "She is as fresh as an egg.",
  "She is enjoying this.",
  "She is starting to puff.",
  "She is down to a fast walk.",
  "She has nothing left but contempt.",
] as const;

const MISSES = [
  "You dive, and get a feather.",
  "You close both hands firmly on where she was.",
  "You creep up on her. She lets you get quite close.",
  "You pounce. She steps on your head on the way past.",
  "You go left. She had thought that you might.",
  "You say 'Here, chick'. She has heard it before.",
  "You catch your own sleeve.",
] as const;

const SURRENDERS = [
  "She is carried home like a queen, and bites like one.",
  "She says that she was just coming anyway.",
  "She goes quietly, and is already planning the next one.",
] as const;

export function noHen(turn: Turn): string {
  return turn.meta.round
    ? "No hen gets out during a round. They like to watch."
    : "Every hen is in, for now. One gets out every few days, and the news will say so.";
}

export const wayToHen = (turn: Turn, { name }: Place) => `${henName(turn)} the hen is at the ${name}. Type: go ${name}`;

function caught(turn: Turn, place: Place, helpers: readonly number[], isCornered: boolean): void {
  const hen = henName(turn);
  turn.reply(
    isCornered
      ? `${hen} looks for a way out, and finds a face in every one. Got her!`
      : `${hen} thinks about running, and sits down. Got her!`,
  );
  sendNews(
    turn,
    `News: ${someNames(turn, helpers)} ${isCornered ? "cornered" : "wore out"} ${hen} the hen at the ${place.name}.`,
    nth(SURRENDERS, HEN.of(turn).escapes - 1),
  );
  pinUp(turn, story`${who(turn, turn.me)}${helpers.length > 1 ? " and friends" : ""} caught ${hen} the hen.`);
  if (isCornered) tellPlayers(turn, helpers, `You stood in ${hen}'s way, so you share the credit.`);
  goHome(turn);
  for (const player of helpers) turn.deed({ name: "catch hen", player, count: helpers.length });
}

function bolted(turn: Turn, from: Place, { way, to }: Exit, helpers: readonly number[]): void {
  const { bolts: before, escapes } = HEN.of(turn);
  const bolts = before + 1;
  HEN.update(turn, { bolts, helpers });
  const flight = `${henName(turn)} bolts ${way}, to the ${to.name}.`;
  turn.reply(nth(MISSES, escapes * 3 + bolts), `${flight} ${nth(CONDITIONS, bolts)} Type: go ${to.name}`);
  const isDeadEnd = hensExits(turn, to).length === 1;
  if (isDeadEnd && turn.presence.size > 1)
    turn.reply(`It is a dead end. With a friend at the ${from.name}, you have her.`);
  const advice = isDeadEnd ? [`It is a dead end: one of you stay at the ${from.name}, and one go after her.`] : [];
  tellPlayers(turn, helpers, `${turn.name(turn.me)} grabs, and ${flight}`, ...advice);
}

export function grab(turn: Turn): void {
  const place = whereIsHen(turn);
  if (!place) throw new Refusal("not_found", noHen(turn));
  requireUnpaused(turn);
  if (placeOf(turn, turn.me).id !== place.id) throw new Refusal("not_found", wayToHen(turn, place));
  const { bolts, helpers: earlier } = HEN.of(turn);
  const around = [...hensExits(turn, place).map(({ to }) => to), place].flatMap(({ id }) => presentIn(turn, id));
  const helpers = [...new Set([turn.me, ...earlier, ...around])].slice(0, CROWD);
  const open = unwatchedExits(turn, place);
  const exit = bolts < CONDITIONS.length - 1 ? leaveBy(turn, open) : undefined;
  if (exit) bolted(turn, place, exit, helpers);
  else caught(turn, place, helpers, open.length === 0);
}
