/** Who is here, and who is ahead. */
import { parseCount } from "../../../shared/amounts.ts";
import { columns } from "../../../shared/columns.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { counted } from "../../../shared/text.ts";
import type { ListName } from "../ranking.ts";
import { latestRound, listNames, listTitle, scopeTitle, standingLines, standings } from "../standings.ts";
import type { Turn } from "../turn.ts";
import { pageOf, slice } from "./arguments.ts";
import type { Command } from "./command.ts";

const WHO_PAGE = 25;
const TOP_PAGE = 10;

/** What a player is up to, as a few words. */
export function activity(turn: Turn, id: number): string[] {
  const { presence } = turn.world;
  const whereabouts = presence.has(id) ? "idle" : "away";
  return [
    ...(turn.isTeacher(id) ? ["teacher"] : []),
    ...(presence.isPresent(id, turn.nowMs) ? [] : [whereabouts]),
    ...(turn.isAsleep(id) ? ["asleep"] : []),
  ];
}

const GAME_WORDS = new Map<string, ListName["game"]>([
  ["farm", "farm"],
  ["farms", "farm"],
  ["chickens", "farm"],
  ["garden", "garden"],
  ["gardens", "garden"],
  ["flowers", "garden"],
  ["lawn", "lawns"],
  ["lawns", "lawns"],
  ["landscaper", "lawns"],
]);

/** Reads `all` or `round N` off the front of the words. */
function scopeOf(turn: Turn, words: readonly string[]) {
  if (words[0] === "all") return { round: null, rest: words.slice(1), command: "top all" };
  if (words[0] !== "round") return { round: latestRound(turn), rest: words, command: "top" };
  const { roundsStarted } = turn.meta;
  const round = words[1] === undefined ? roundsStarted : parseCount(words[1], "top round 1");
  if (round === 0 || round > roundsStarted) {
    throw new Refusal("not_found", `This town has had ${counted(roundsStarted, "round")}. Type: top`);
  }
  return { round, rest: words.slice(2), command: `top round ${round}` };
}

function top(turn: Turn, words: readonly string[]): void {
  const { round, rest, command } = scopeOf(turn, words);
  const game = GAME_WORDS.get(rest[0] ?? "");
  if (!game && /^(?!page$|nan$)\p{L}/u.test(rest[0] ?? "")) {
    throw new Refusal("bad_usage", "The lists are farm, garden and lawns. Try: top farm");
  }
  const lists = listNames(round)
    .filter((name) => !game || name.game === game)
    .map((name) => ({ name, ranking: turn.world.rankings.list(name) }));
  const longest = Math.max(...lists.map(({ ranking }) => ranking.entries.length));
  const page = pageOf(longest, TOP_PAGE, game ? rest.slice(1) : rest, game ? `${command} ${game}` : command);
  turn.reply(`${scopeTitle(turn, round)}${longest === 0 ? ": nobody has a score yet." : ":"}`);
  for (const { name, ranking } of lists) {
    if (ranking.entries.length <= page.from) continue;
    const entry = ranking.entryOf(turn.me);
    const mine = entry ? ranking.indexOf(entry) : -1;
    const own = mine >= page.to ? standings(turn, ranking, mine, mine + 1) : [];
    turn.reply(`${listTitle(name)}:`, ...standingLines([...standings(turn, ranking, page.from, page.to), ...own]));
  }
  turn.reply(...page.footer);
  if (round !== null && !turn.meta.round && words.length === 0) turn.reply("For the all-time lists, type: top all");
}

export const PEOPLE_COMMANDS: Command[] = [
  {
    name: "who",
    usage: ["who", "who PAGE"],
    help: "See who is signed in",
    run(turn, { words }) {
      const { presence } = turn.world;
      const { from, to, footer } = pageOf(presence.size, WHO_PAGE, words, "who");
      const rows = slice(presence.ids(), from, to).map((id) => [
        turn.name(id),
        turn.player(id).place,
        activity(turn, id).join(", "),
      ]);
      turn.reply(`${counted(presence.size, "player")} in town:`, ...columns(rows), ...footer);
    },
  },
  {
    name: "top",
    aliases: ["scores"],
    usage: ["top", "top PAGE", "top farm", "top garden", "top lawns", "top all", "top round N"],
    help: "See the rankings",
    details: [
      "Farms rank by days and then balance, gardens by flowers grown, and lawns by fewest days worked to win.",
      'Once there has been a round, "top" shows the latest one. The forms combine, as in: top all farm 2',
    ],
    run: (turn, { words }) => top(turn, words),
  },
];
