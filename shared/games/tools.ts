/** Landscaper's tools, and the names that people call them. */
import { parseCount } from "../amounts.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { counted, listed, quoted, wordsOf } from "../text.ts";

/** In the order that they come on sale. */
export const TOOLS = ["scissors", "push mower", "battery mower", "students"] as const;
export type Tool = (typeof TOOLS)[number];

const FACTS = {
  scissors: {
    figure: "scissors",
    one: "pair of rusty scissors",
    many: "pairs of rusty scissors",
    names: /^(pairs? of )?(rusty )?scissors?$/,
  },
  "push mower": {
    figure: "pushMower",
    one: "old-timey push lawnmower",
    many: "old-timey push lawnmowers",
    names: /^(old timey )?push( ?(lawn ?)?mowers?)?$/,
  },
  "battery mower": {
    figure: "batteryMower",
    one: "fancy battery-powered lawnmower",
    many: "fancy battery-powered lawnmowers",
    names: /^(fancy )?battery( powered)?( (lawn ?)?mowers?)?$/,
  },
  students: {
    figure: "students",
    one: "team of starving students",
    many: "teams of starving students",
    names: /^((teams? of )?(starving )?students?|teams?)$/,
  },
} as const;

export function priceCents(tool: Tool, rules: Rules): number {
  return rules[`${FACTS[tool].figure}Cents`];
}

export function payCents(tool: Tool, rules: Rules): number {
  return rules[`${FACTS[tool].figure}PayCents`];
}

export function describeTools(tool: Tool, count: number): string {
  return counted(count, FACTS[tool].one, FACTS[tool].many);
}

function toolNamed(words: readonly string[]): Tool | undefined {
  const name = words
    .join(" ")
    .replaceAll("-", " ")
    .replace(/^(an?|the|my) /, "");
  return TOOLS.find((tool) => FACTS[tool].names.test(name));
}

/** The tool that a program means, by any of its names. */
export function requireTool(name: string): Tool {
  const tool = toolNamed(wordsOf(String(name)));
  if (tool) return tool;
  throw new Refusal("not_found", `${quoted(String(name))} is not a tool. They are ${listed(TOOLS)}.`);
}

/** Whether `words` name a tool, with or without a number in front. */
export function namesTool(words: readonly string[]): boolean {
  return (toolNamed(words) ?? toolNamed(words.slice(1))) !== undefined;
}

/** The words after `buy` or `sell`: `scissors`, `2 push mowers`. */
export function parseToolOrder(verb: string, words: readonly string[]): { tool: Tool; count: number } {
  const single = toolNamed(words);
  if (single) return { tool: single, count: 1 };
  const tool = toolNamed(words.slice(1));
  if (tool) return { tool, count: parseCount(words[0], `${verb} 1 ${tool}`) };
  throw new Refusal("not_found", `Which tool? They are ${listed(TOOLS)}. Try: ${verb} scissors`);
}
