/** The weekend fair: a secret guess on Saturday, in a game where the best answer depends on everybody else's. */
import { parseWhole } from "../../../../shared/amounts.ts";
import { WEEKDAYS } from "../../../../shared/calendar.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { HINTS } from "../../core/line/run-line.ts";
import type { Module, Turn, WorldReader } from "../../core/module.ts";
import { requireUnpaused } from "../../core/pause.ts";
import { placeOf } from "../../core/places.ts";
import { CENTRE } from "../../core/town.ts";
import { nth } from "../../core/wording.ts";
import { sendChatter } from "../../commons/talk/chatter.ts";
import { sendPassingNews, anybodyPresent } from "../../core/crowd.ts";
import { SIGHTS } from "../../commons/places/look.ts";
import { judge, resultLines, SHOWN } from "./judging.ts";
import { BY_GUESSED_ON, FAIR, fairIsOpen, GUESSES, guessOf } from "./records.ts";
import { RIVALS } from "./rivals.ts";

const MOST = 100;
const RULE = `Pick a number from 0 to ${MOST}. The nearest to two thirds of the average guess wins.`;
const HOW = "Type guess and your number.";

const OPENINGS = [
  "The fair is open! The mayor has put up the bunting and taken off the hat.",
  "It is fair day! The hat is out, and the landlord is already looking smug.",
  "The fair is open! Everybody is cleverer than last week, so allow for that.",
] as const;

const POSTINGS = [
  "The mayor does not peek, much.",
  "The landlord watches your elbow, and writes something down.",
  "You fold it twice, to be safe.",
  "The tool dealer offers to sell you a better one.",
] as const;

function whenLine({ meta, weekday }: WorldReader): string {
  if (meta.round) return "There is no fair during a round.";
  const days = (WEEKDAYS.indexOf("Saturday") - WEEKDAYS.indexOf(weekday) + WEEKDAYS.length) % WEEKDAYS.length;
  return `The next fair is on Saturday, ${days === 1 ? "tomorrow" : `in ${days} days`}.`;
}

function fairReport(turn: Turn): string[] {
  const { last } = FAIR.of(turn);
  if (fairIsOpen(turn)) {
    const [mine, others] = [guessOf(turn, turn.me), turn.indexed(BY_GUESSED_ON, turn.clock.dawns).size];
    return [
      `The fair is on, with ${counted(others + RIVALS.length, "guess", "guesses")} in the mayor's hat. They are shown at dawn.`,
      RULE,
      mine === undefined ? HOW : `Yours is ${mine}. You may change it until nightfall.`,
    ];
  }
  if (!last || turn.meta.round) return [whenLine(turn), RULE];
  const mine = guessOf(turn, turn.me, last.on);
  const yours = mine === undefined ? "" : `You guessed ${mine}. `;
  return ["The last fair's guesses, nearest first:", ...resultLines(turn, last, SHOWN.kept), yours + whenLine(turn)];
}

function guess(turn: Turn, words: readonly string[]): void {
  const { me, clock } = turn;
  if (!fairIsOpen(turn)) {
    throw new Refusal(turn.meta.round ? "round_running" : "not_allowed", `${whenLine(turn)} See: fair`);
  }
  requireUnpaused(turn);
  const [word, extra] = words.filter((each) => !/^(the|number|is|it|it's)$/.test(each));
  if (word === undefined || extra !== undefined) throw new Refusal("bad_usage", RULE, HOW);
  const number = parseWhole(word, "guess 50");
  if (number > MOST) throw new Refusal("bad_amount", `The hat takes numbers from 0 to ${MOST}. Try: guess 50`);
  const before = guessOf(turn, me);
  turn.put(GUESSES, me, { on: clock.dawns, guess: number });
  turn.deed({ name: "guess", player: me });
  if (before !== undefined) return turn.reply(`You fish out your ${before}, and put in ${number}.`);
  turn.reply(`Your ${number} goes into the hat. ${nth(POSTINGS, clock.dawns + me)} All is revealed at dawn.`);

  sendChatter(turn, {
    to: { room: placeOf(turn, me).id },
    by: me,
    line: `${turn.name(me)} makes a guess, and looks sly.`,
  });
}

function sightOfFair(turn: Turn, noun: string): readonly string[] | undefined {
  if (noun === "fair") return fairReport(turn);
  if (!fairIsOpen(turn) || placeOf(turn, turn.me).id !== CENTRE) return undefined;
  if (noun === "bunting") return ["It is cut from old rent demands, and there is plenty of it."];
  return noun === "hat" ? [`Tall, black, and full of other people's thinking. ${HOW}`] : undefined;
}

export const fair: Module = {
  name: "fair",
  topic: "happenings",
  records: { world: FAIR, player: GUESSES },
  commands: [
    {
      name: "fair",
      help: "See the weekend fair, or how the last one came out",
      run: (turn) => turn.reply(...fairReport(turn)),
    },
    {
      name: "guess",
      usage: ["guess N"],
      help: "On a Saturday, make your secret guess at the fair",
      details: [RULE, "The townsfolk guess too. It works from anywhere, and the mayor shows the guesses on Sunday."],
      run: (turn, { words }) => guess(turn, words),
    },
  ],
  look: (turn, place) =>
    place.id === CENTRE && fairIsOpen(turn)
      ? { lines: ["The fair is on: bunting overhead, and a hat going round. Type: fair"] }
      : undefined,
  moves: (reader, id) =>
    fairIsOpen(reader) && guessOf(reader, id) === undefined ? [{ label: "The fair", line: "fair" }] : [],
  on: {
    afterDawn(turn) {
      if (turn.weekday === "Sunday" && !turn.meta.round) judge(turn);
      if (!fairIsOpen(turn) || !anybodyPresent(turn)) return;
      sendPassingNews(turn, `News: ${nth(OPENINGS, Math.floor(turn.clock.dawns / WEEKDAYS.length))} Type: fair`);
    },
    erase(turn, id) {
      const { last } = FAIR.of(turn);
      if (last) FAIR.update(turn, { last: { ...last, nearest: last.nearest.filter(({ who }) => who !== id) } });
    },
  },
  phrases: { "guess is N": "guess N", "go|enter|join [to] fair": "fair" },
  adds: [
    SIGHTS.add(sightOfFair),
    HINTS.add((turn, word) =>
      fairIsOpen(turn) && /^(\d\d?|100)$/.test(word) ? `If that is for the fair, type: guess ${word}` : undefined,
    ),
  ],
};
