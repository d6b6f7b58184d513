import { parseCount } from "../../../../shared/amounts.ts";
import type { Standing } from "../../../../shared/board.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { capitalized, counted, listed } from "../../../../shared/text.ts";
import { pageOf } from "../../core/line/arguments.ts";
import type { Command, Setup, Turn } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import { gamesOf, isKept, requireGame } from "./history.ts";
import { rankingOf } from "./ranking-cache.ts";
import { latestRound, listNames, listTitle, scopeTitle, standingLines, standings } from "./standings.ts";

const PAGE = 10;

/** A ranking that is no game's, and knows nothing of rounds. A game keeps a name that both have. */
export interface TopList {
  readonly name: string;
  readonly howToJoin: string;
  rows(turn: Turn): readonly Standing[];
}

export const TOP_LISTS = new Slot<(setup: Setup) => readonly TopList[]>();

const topLists = (setup: Setup) => setup.all(TOP_LISTS).flatMap((listsOf) => listsOf(setup));

function showList(turn: Turn, list: TopList, words: readonly string[]): void {
  const rows = list.rows(turn);
  const { from, to, footer } = pageOf(rows.length, PAGE, words, `top ${list.name}`);
  const own = rows.slice(to).filter(({ name }) => name === turn.name(turn.me));
  const heading = `${capitalized(list.name)}:${rows.length === 0 ? ` nobody has a score yet. ${list.howToJoin}` : ""}`;
  turn.reply(heading, ...standingLines([...rows.slice(from, to), ...own]), ...footer);
}

/** Takes `all` or `round N` out of the words, wherever it stands. */
function scopeOf(turn: Turn, words: readonly string[]) {
  const at = words.findIndex((word) => word === "all" || word === "round");
  if (at < 0) return { round: latestRound(turn), rest: words, command: "top" };
  if (words[at] === "all") return { round: null, rest: words.toSpliced(at, 1), command: "top all" };
  const { roundsStarted } = turn.meta;
  const number = words[at + 1];
  const round = number === undefined ? roundsStarted : parseCount(number, "top round 1");
  if (round === 0 || round > roundsStarted) {
    throw new Refusal("not_found", `This town has had ${counted(roundsStarted, "round")}. Type: top`);
  }
  return { round, rest: words.toSpliced(at, 2), command: `top round ${round}` };
}

function top(turn: Turn, words: readonly string[]): void {
  const games = gamesOf(turn);
  const named = (word: string) => games.find(({ name, score }) => name === word || score.words?.includes(word));
  const at = words.findIndex(named);
  const game = named(words[at] ?? "");
  const others = topLists(turn.blueprint);
  const other = others.find(({ name }) => name === words[0]);
  if (other && other.name !== game?.name) return showList(turn, other, words.slice(1));
  const { round, rest, command } = scopeOf(turn, game ? words.toSpliced(at, 1) : words);
  if (!game && /^(?!page$|nan$)\p{L}/u.test(rest[0] ?? "")) {
    const open = listNames(turn, turn.meta.round ? round : null).map((list) => list.game);
    const names = [...new Set([...open, ...others].map(({ name }) => name))];
    throw new Refusal("bad_usage", `The lists are ${listed(names)}. Try: top ${names[0]}`);
  }
  if (round !== null && !isKept(turn, round)) {
    return turn.reply(`Round ${round}'s standings are no longer kept. For the all-time lists, type: top all`);
  }
  const lists = listNames(turn, round)
    .filter((name) => !game || name.game === game)
    .map((name) => rankingOf(turn, name));
  if (round !== null) requireGame(turn, round, "For the all-time lists, type: top all");
  if (game && lists.length === 0) {
    return turn.reply(`Round ${round} has no list for that game. For its all-time list, type: top all ${game.name}`);
  }
  const longest = Math.max(0, ...lists.map(({ entries }) => entries.length));
  const page = pageOf(longest, PAGE, rest, game ? `${command} ${game.name}` : command);
  turn.reply(`${scopeTitle(turn, round)}${longest === 0 ? ": nobody has a score yet." : ":"}`);
  for (const ranking of lists) {
    if (ranking.entries.length <= page.from) continue;
    const entry = ranking.entryOf(turn.me);
    const mine = entry ? ranking.indexOf(entry) : -1;
    const own = mine >= page.to ? standings(turn, ranking, mine, mine + 1) : [];
    turn.reply(`${listTitle(ranking)}:`, ...standingLines([...standings(turn, ranking, page.from, page.to), ...own]));
  }
  turn.reply(...page.footer);
  if (round !== null && !turn.meta.round && words.length === 0) turn.reply("For the all-time lists, type: top all");
}

export function topCommand(setup: Setup): Command {
  const games = setup.modules.filter(({ score }) => score);
  const lists = new Set([...games, ...topLists(setup)].map(({ name }) => `top ${name}`));
  return {
    name: "top",
    aliases: ["scores"],
    usage: ["top", "top PAGE", ...lists, "top all", "top round N"],
    help: "See the rankings",
    details: [
      ...games.flatMap(({ score }) => score?.help ?? []),
      `Once there has been a round, "top" shows the latest one. The forms combine, as in: top all ${games[0]?.name} 2`,
    ],
    run: (turn, { words }) => top(turn, words),
  };
}
