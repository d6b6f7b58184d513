/** Referees Landscaper. Only its prompts and the word "won" are read. */
import { payCents, priceCents, TOOLS } from "../../shared/games/tools.ts";
import { DEFAULT_RULES as RULES } from "../../shared/rules.ts";
import { diceFor, range } from "../chance.ts";
import { promptText } from "./prompts.ts";
import { times, type Findings, type Rulebook } from "./referee.ts";
import type { Game, Reply, Turn } from "./tester.ts";

const SEEDED_GAMES = 3;
/** In dollars, on each rung from the teeth up: a day's pay, and the price of the next tool. */
const PAY = [RULES.teethPayCents, ...TOOLS.map((tool) => payCents(tool, RULES))].map((cents) => cents / 100);
const PRICE = TOOLS.map((tool) => priceCents(tool, RULES) / 100);
const TOP = TOOLS.length;
const GOAL = RULES.winCents / 100;
const WIN_HINT = `The player wins as soon as they have both the students and at least $${GOAL}, and not before.`;

const saysWon = ({ lines }: Reply) => lines.some((line) => /\bwon\b(?!'t)/i.test(line));
/** After a win a program may end, or start again. */
const endsGame = ({ before, prompt }: Turn) => !prompt || prompt.time < before.time;
const couldWin = ({ before }: Turn) => before.dollars + (PAY[TOP] ?? 0) >= GOAL;

/** Whether the next tool that the player affords, or is charged for, costs what it should. True if there is none. */
function chargesAs(rung: number, later: readonly Turn[]): boolean {
  const price = PRICE[rung] ?? Infinity;
  const purchase = later.find(
    ({ line, before, prompt }) => line === "upgrade" && (before.dollars >= price || prompt?.dollars !== before.dollars),
  );
  return !purchase?.prompt || purchase.prompt.dollars === purchase.before.dollars - price;
}

/** It takes the program's word for its cash, so that one slip is counted once. */
function judge(game: Game, found: Findings): void {
  const { faults, shown } = found;
  const clock = (time: number) => ({ test: "days", time, hint: "The days start at 0, and only mowing takes one." });
  found.judgePrompt(game, undefined, clock(0));
  if (game.opening.prompt?.dollars) found.blame("prompt", { game, expected: [promptText(0, 0)] });

  let rung = 0;
  // After an upgrade that went wrong, only a day's pay shows which tool the program thinks that it has.
  let isSure = true;
  let justUpgraded = false;
  for (const [i, turn] of game.turns.entries()) {
    const { line, before, prompt } = turn;
    if (line === "quit") return void found.judgeQuit(game);
    const mows = line === "mow";
    const gain = (prompt?.dollars ?? NaN) - before.dollars;
    const paidAs = mows ? PAY.indexOf(gain) : -1;
    if (!isSure && paidAs >= 0) [rung, isSure] = [paidAs, true];

    const price = PRICE[rung] ?? Infinity;
    const buys = !mows && before.dollars >= price;
    const dollars = before.dollars + (mows ? (PAY[rung] ?? 0) : buys ? -price : 0);
    const time = before.time + (mows ? 1 : 0);
    const blame = (test: string, hint?: string, expected = promptText(time, dollars)) =>
      found.blame(test, { game, turn, expected: [expected], hint });
    const hasStudents = rung + (buys ? 1 : 0) === TOP;
    const wins = hasStudents && dollars >= GOAL;

    if (saysWon(turn) && (wins || endsGame(turn))) {
      // A wrong pay or price brings the win at another time than is worked out here.
      const isExcused = (faults.has(line) && rung >= TOP - 1) || (faults.has("upgrade") && !isSure);
      if (wins || isExcused) shown.add("win");
      else blame("win", WIN_HINT);
      return;
    }
    // A command that is known to crash never gets as far as the win.
    if (!prompt && game.ran.ending !== "done" && faults.has(line)) return;
    if (wins && isSure && endsGame(turn)) return blame("win", WIN_HINT, 'a line with the word "won"');
    if (!prompt) {
      const endsAsIfWon = game.ran.ending === "done" && (hasStudents || dollars >= GOAL);
      if (isSure) blame(endsAsIfWon ? "win" : line, endsAsIfWon ? WIN_HINT : undefined);
      return;
    }

    // A mow that does nothing at all says nothing about how days are counted.
    found.judgePrompt(game, turn, clock(mows && gain === 0 && prompt.time === before.time ? before.time : time));
    const isRight = prompt.dollars === dollars;
    if (isRight && (mows || buys)) shown.add(line);
    const hasOtherTool =
      justUpgraded && paidAs >= 0 && (faults.has("upgrade") || !chargesAs(rung, game.turns.slice(i)));
    if (!isRight && isSure && hasOtherTool) {
      if (!faults.has("mow"))
        blame("upgrade", "That is another tool's pay. An upgrade gives the next tool, and only if it is paid for.");
      if (game.turns.some(saysWon)) shown.add("win");
      return;
    }
    if (!isRight && isSure) {
      const upgrading = rung === TOP ? "There is no tool left to buy." : `The next tool costs $${price}.`;
      blame(line, mows ? `This tool pays $${PAY[rung]} a day.` : `${upgrading} Exactly enough cash is enough.`);
    }
    if (!mows && (isRight ? buys : gain !== 0)) rung = Math.min(TOP, rung + 1);
    if (!mows && !isRight) isSure = false;
    justUpgraded = !mows;

    const hasWon = rung === TOP && prompt.dollars >= GOAL;
    if (saysWon(turn) && (hasWon || !isSure)) return void shown.add("win");
    if (saysWon(turn)) blame("win", WIN_HINT, 'no "won" yet');
    else if (hasWon && isSure) return blame("win", WIN_HINT, 'a line with the word "won"');
  }
}

/** Mows for each of these numbers of days, with an upgrade between. */
function climb(...days: number[]): string[] {
  return days.flatMap((count, i) => [...(i > 0 ? ["upgrade"] : []), ...times(count, "mow")]);
}

const AIMED = [
  ["quit"],
  ["upgrade", "mow", "quit"],
  // Each tool with exactly its price, and then exactly the winning sum.
  climb(5, 5, 5, 5, 5),
  // Each tool is asked for with a dollar too little, and then the win is a dollar short.
  [...climb(4, 5, 4, 10, 4, 2, 4, 3, 0), ...times(4, "mow")],
  // It wins by an upgrade, with exactly enough.
  climb(5, 5, 5, 15, 1),
  // It has the students with a dollar too little, and asks for another tool.
  climb(9, 14, 6, 14, 0, 2),
  // These two reach the top whatever the program's prices are. The second has cash to spare on every rung.
  times(30, "mow", "mow", "upgrade"),
  climb(31, 55, 25, 12, 12),
  [...climb(5, 5, 1), "quit"],
];

export const LANDSCAPER: Rulebook = {
  tests: ["prompt", "days", "mow", "upgrade", "win", "quit"],
  idle: "mow",
  mayStop: ({ turns }) => turns.some((turn) => saysWon(turn) || (couldWin(turn) && endsGame(turn))),
  *referee(first, found, { seed = "", openOnly }) {
    judge(first, found);
    for (const lines of AIMED) judge(yield { lines }, found);
    for (const game of range(1, openOnly ? 0 : SEEDED_GAMES)) {
      const dice = diceFor("landscaper", seed, String(game));
      const lines = range(1, 70).map(() => (dice(0, game + 1) === 0 ? "upgrade" : "mow"));
      judge(yield { lines, hidden: true }, found);
    }
  },
};
