/** The files that a student is given, by name. They are templates in `files/`, with `{{gaps}}`. */
import { WEEKDAYS } from "../shared/calendar.ts";
import { openTable } from "../shared/classic/index.ts";
import { eggDemand } from "../shared/games/farm.ts";
import { describeTools, payCents, priceCents, TOOLS } from "../shared/games/tools.ts";
import { dollars, shortDollars } from "../shared/money.ts";
import { DEFAULT_RULES, type Rules } from "../shared/rules.ts";
import { listed } from "../shared/text.ts";
import type { GameAssignment } from "./assignments.ts";
import { rulesFileOf } from "./farm/editions.ts";
import { inPython, tasksOf } from "./farm/tasks.ts";
import { times } from "./games/referee.ts";
import { RULEBOOKS } from "./games/rulebooks.ts";
import { packedText } from "./packed-file.ts";

export type Handout = ReadonlyMap<string, string>;

const SAMPLES = {
  zuckerville: [
    "buy 8",
    "buy 2",
    "plant",
    "fertilize",
    "deposit $6",
    "fertilize",
    "plant",
    "sing",
    "wait",
    "plant",
    "quit",
  ],
  landscaper: ["mow", "upgrade", ...times(4, "mow"), "upgrade", "mow", "quit"],
};

function filled(template: string, gaps: Readonly<Record<string, string | number | undefined>>): string {
  return packedText(template).replaceAll(/\{\{(\w+)\}\}/g, (_, name: string) => String(gaps[name]));
}

function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function farmHandout(rules: Rules): Handout {
  const cases = tasksOf(rules).flatMap((task) =>
    task.samples.map(
      (given) => `    ("${task.name}", [${inPython(task, given)}], ${JSON.stringify(task.right(...given))}),`,
    ),
  );
  const gaps = {
    ...rules,
    startBalance: shortDollars(rules.startBalanceCents),
    startRent: shortDollars(rules.startRentCents),
    dozenPrice: shortDollars(rules.dozenCents),
    chickenPrice: shortDollars(rules.chickenCents),
    grubPrice: dollars(rules.grubCents),
    demandTable: table(
      ["Day", "Dozens"],
      WEEKDAYS.map((day) => [day, eggDemand(day, rules) || "0: the market is closed"]),
    ),
    closedDays: JSON.stringify(WEEKDAYS.filter((day) => eggDemand(day, rules) === 0)),
    cases: cases.join("\n"),
  };
  const names = ["instructions.md", "helpers.py", "farming.py", "farm_tests.py"];
  return new Map([
    ["rules.json", rulesFileOf(rules)],
    ...names.map((name) => [name, filled(`chickens/${name}`, gaps)] as const),
  ]);
}

function sampleGame(assignment: GameAssignment): string {
  const game = openTable(assignment);
  if (!game) return "";
  let { prompt } = game.opening;
  // Landscaper's own welcome names commands that are no part of the homework.
  const shown = assignment === "landscaper" ? game.opening.lines.slice(0, 1) : [...game.opening.lines];
  for (const line of SAMPLES[assignment]) {
    const output = game.enter(line);
    shown.push(`${prompt}${line}`, ...output.lines);
    ({ prompt } = output);
  }
  return shown.join("\n");
}

export function gameHandout(assignment: GameAssignment): Handout {
  const rules = DEFAULT_RULES;
  const tools = TOOLS.map((tool) => [
    describeTools(tool, 1),
    shortDollars(priceCents(tool, rules)),
    shortDollars(payCents(tool, rules)),
  ]);
  const instructions = filled(`${assignment}.md`, {
    sample: sampleGame(assignment),
    tests: listed(RULEBOOKS[assignment].tests.map((test) => `\`${test}\``)),
    toolTable: table(
      ["Tool", "Price", "A day's pay"],
      [["teeth", "free", shortDollars(rules.teethPayCents)], ...tools],
    ),
    winCash: shortDollars(rules.winCents),
  });
  return new Map([["instructions.md", instructions]]);
}
