/** Sunday at the fair: the nearest to two thirds of the average wins. */
import { capitalized, counted, listed } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { sendNews, anybodyPresent } from "../../core/crowd.ts";
import { inRows } from "../../core/wording.ts";
import { notify } from "../../commons/news/mail.ts";
import { pinUp } from "../../commons/news/news.ts";
import { BY_GUESSED_ON, FAIR, GUESSES, type Guess, type FairResult } from "./records.ts";
import { RIVALS } from "./rivals.ts";

/** `fair` has room for a whole class. The news, which nobody asked for, is shorter. */
export const SHOWN = { kept: 40, announced: 10, winners: 5 };

/** Stands in for the last fair's target, until there has been one. */
const FIRST_TARGET = 33;

const targetOf = ({ total, guesses }: FairResult) => (2 * total) / (3 * guesses);
const rounded = (value: number) => Number(value.toFixed(2));
const nameOf = (reader: WorldReader, entry: Guess) =>
  typeof entry.who === "string" ? entry.who : reader.name(entry.who);

function winnerLine(reader: WorldReader, { nearest, winners }: FairResult): string {
  const named = nearest.filter(({ won }) => won).slice(0, SHOWN.winners);
  if (named.length === 0) return "The winner has since left town.";
  const names = named.map((entry) => nameOf(reader, entry));
  if (winners > named.length) names.push(counted(winners - named.length, "other"));
  const [first] = named;
  const rival = RIVALS.find(({ name }) => name === first?.who);
  const who = listed(names).replace(/^the /, capitalized);
  if (winners > 1) return `${who} share the win.`;
  return rival ? `${who} wins: "${rival.boast}"` : `${who} wins, and is shaken by the hand until it hurts.`;
}

export function resultLines(reader: WorldReader, result: FairResult, most: number): string[] {
  const { guesses, total, nearest } = result;
  const shown = nearest.slice(0, most).map((entry) => `${nameOf(reader, entry)} ${entry.guess}`);
  return [
    ...inRows(guesses > shown.length ? [...shown, `and ${guesses - shown.length} more`] : shown),
    `The average is ${rounded(total / guesses)}, and two thirds of that is ${rounded(targetOf(result))}.`,
    winnerLine(reader, result),
  ];
}

/** At Sunday's dawn. */
export function judge(turn: Turn): void {
  const on = turn.clock.dawns - 1;
  const players = [...turn.indexed(BY_GUESSED_ON, on)].toSorted((a, b) => a - b);
  if (players.length === 0 && !anybodyPresent(turn)) return;
  const { last } = FAIR.of(turn);
  const roll = turn.dice(`fair ${on}`);
  const all = [
    ...players.map((id) => ({ who: id, guess: GUESSES.of(turn, id).guess })),
    ...RIVALS.map((rival) => ({ who: rival.name, guess: rival.guess(roll, last ? targetOf(last) : FIRST_TARGET) })),
  ];
  const total = all.reduce((sum, { guess }) => sum + guess, 0);
  // The distance from the target is scaled up to a whole number, so that a tie is exact.
  const miss = ({ guess }: { guess: number }) => Math.abs(3 * all.length * guess - 2 * total);
  const least = all.reduce((best, each) => Math.min(best, miss(each)), Infinity);
  const entries = all.toSorted((a, b) => miss(a) - miss(b)).map((each) => ({ ...each, won: miss(each) === least }));
  const winners = entries.filter(({ won }) => won);
  const result = { on, guesses: all.length, total, winners: winners.length, nearest: entries.slice(0, SHOWN.kept) };
  FAIR.update(turn, { last: result });

  // A fair that no player went to is no news.
  if (players.length === 0) return;
  sendNews(
    turn,
    "News: The mayor empties the hat. The guesses, nearest first:",
    ...resultLines(turn, result, SHOWN.announced),
  );
  const ids = winners.flatMap((entry) => (typeof entry.who === "number" ? entry.who : []));
  if (ids[0] !== undefined)
    pinUp(turn, story`${who(turn, ids[0])} ${winners.length > 1 ? "shared the win" : "won"} at the fair.`);
  for (const player of ids) {
    if (!turn.presence.has(player)) notify(turn, player, "news", ["Your guess won at the fair."]);
    turn.deed({ name: "win fair", player });
  }
}
