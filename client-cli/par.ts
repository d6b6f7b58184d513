/** `zuckerville par`: the best play found for a round, with the lines to type. It needs no server. */
import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { parseCount, parseWhole } from "../shared/amounts.ts";
import { weekdayOf } from "../shared/calendar.ts";
import { columns } from "../shared/columns.ts";
import { dollars } from "../shared/money.ts";
import { farmPar, hasFarmPar } from "../shared/par/farm.ts";
import { lawnsPar } from "../shared/par/lawns.ts";
import { loadRules } from "../shared/rules-file.ts";
import { DEFAULT_RULES, makeRules, PRESET_NAMES, PRESETS, type Rules } from "../shared/rules.ts";
import { counted, listed, quoted } from "../shared/text.ts";
import { rulesOnDay } from "../shared/weather-prices.ts";

const LONGEST_ROUND = 1000;
const GAMES = ["farm", "lawns"] as const;

interface ParOptions {
  readonly days?: string;
  readonly preset: string;
  readonly rules?: string;
  readonly game: string;
  readonly seed?: string;
  readonly json?: boolean;
}

type RulesOn = (day: number) => Rules;

interface Report {
  readonly days: number;
  readonly balanceCents: number;
  readonly moves: (readonly string[])[];
  readonly verdict: string;
  /** The headings of `books`, and then how things stand after each day. */
  readonly books: string[][];
}

function oneOf<Name extends string>(names: readonly Name[], typed: string, what: string): Name {
  const name = names.find((each) => each === typed.trim().toLowerCase());
  if (!name) throw new Error(`Par has no ${what} called ${quoted(typed)}: choose ${listed(names, "or")}.`);
  return name;
}

function chosenRules(options: ParOptions): RulesOn {
  const preset = oneOf(PRESET_NAMES, options.preset, "preset");
  const base = options.rules === undefined ? DEFAULT_RULES : loadRules(options.rules, readFileSync);
  const rules = makeRules(PRESETS[preset], base);
  if (options.seed !== undefined) {
    const seed = parseWhole(options.seed, "--seed 7");
    return (day) => rulesOnDay(rules, seed, day);
  }
  if (preset === "weather") {
    throw new Error(
      "Weather is drawn for each round, so its par exists only with hindsight. To try one, add: --seed 7",
    );
  }
  return () => rules;
}

function farmReport(lastDay: number, rulesOn: RulesOn): Report {
  if (!hasFarmPar(rulesOn(1))) {
    throw new Error(
      "There is no par where farms share a scarce market, since each one's best play depends on the rest.",
    );
  }
  const { days, balanceCents, plan } = farmPar({ days: lastDay, rulesOn });
  const farms = plan.map(({ night }) => night.farm);
  return {
    days,
    balanceCents,
    moves: plan.map(({ lines }) => lines),
    verdict:
      balanceCents < 0
        ? `the farm lasts ${counted(days, "day")}, and goes bankrupt at ${dollars(balanceCents)}`
        : `${dollars(balanceCents)} after ${counted(days, "day")}`,
    books: [
      ["Balance", "Chickens", "Eggs", "Grubs"],
      ...farms.map((farm) => [dollars(farm.balanceCents), ...[farm.chickens, farm.eggs, farm.grubs].map(String)]),
    ],
  };
}

function lawnsReport(lastDay: number, rulesOn: RulesOn): Report {
  const { days, balanceCents, won, plan } = lawnsPar({ days: lastDay, rulesOn });
  return {
    days,
    balanceCents,
    moves: plan.map(({ lines }) => lines),
    verdict: `${won ? "a win" : "no win"} in ${counted(days, "day")}, with ${dollars(balanceCents)}`,
    books: [["Cash"], ...plan.map(({ lawns }) => [dollars(lawns.cashCents)])],
  };
}

function reportLines({ verdict, moves, books: [headings = [], ...books] }: Report): string[] {
  const rows = moves.map((lines, i) => [
    `${i + 1} ${weekdayOf(i + 1).slice(0, 3)}`,
    ...(books[i] ?? []),
    lines.join(", "),
  ]);
  return [
    `Best found: ${verdict}. Each row shows the end of its day.`,
    ...columns([["Day", ...headings, "Type"], ...rows]),
  ];
}

function printPar(options: ParOptions): void {
  const game = oneOf(GAMES, options.game, "game");
  const lastDay = options.days === undefined ? LONGEST_ROUND : parseCount(options.days, "--days 10");
  if (lastDay > LONGEST_ROUND) throw new Error(`A round has ${LONGEST_ROUND} days at most. Try: --days 10`);
  const report = (game === "farm" ? farmReport : lawnsReport)(lastDay, chosenRules(options));
  const { days, balanceCents, moves } = report;
  console.log(options.json ? JSON.stringify({ days, balanceCents, moves }) : reportLines(report).join("\n"));
}

export function addParCommand(program: Command): void {
  program
    .command("par")
    .description("find the best play for a round, with no server")
    .option("--days <n>", "the round's length (default: until the game ends)")
    .option("--preset <name>", listed(PRESET_NAMES, "or"), "classic")
    .option("--rules <file>", "a JSON file of figures to change")
    .option("--game <name>", listed(GAMES, "or"), "farm")
    .option("--seed <n>", "move each day's prices with the weather of this seed")
    .option("--json", "print the result and the moves as JSON")
    .action(printPar);
}
