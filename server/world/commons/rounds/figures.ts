/** Showing and changing the figures in `Rules`. */
import { parseWhole } from "../../../../shared/amounts.ts";
import { columns } from "../../../../shared/columns.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import {
  FIGURES_BY_GAME,
  makeRules,
  RULE_NAMES,
  type RuleName,
  rulesSchema,
  unknownRule,
} from "../../../../shared/rules.ts";
import { isGameClosed } from "../../core/closed.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import { logDeed } from "../log/log.ts";
import { ROUNDS } from "./records.ts";

function ruleNamed(word: string): RuleName {
  const name = RULE_NAMES.find((each) => each.toLowerCase() === word);
  if (!name) throw unknownRule(word);
  return name;
}

export function openFigures(reader: WorldReader): RuleName[] {
  const open = Object.entries(FIGURES_BY_GAME).filter(([game]) => !isGameClosed(reader, game));
  return RULE_NAMES.filter((name) => open.some(([, figures]) => name in figures));
}

export function nextRulesLines(turn: Turn): string[] {
  const changes = Object.entries(ROUNDS.of(turn).nextRules).map(([name, value]) => `${name} ${value}`);
  return changes.length > 0 ? [`Set for the next round: ${changes.join(", ")}.`] : [];
}

const RULES_COMMAND: Command = {
  name: "rules",
  usage: ["rules", "rules FIGURE"],
  help: "See the figures that the games run on",
  topic: "town",
  run(turn, { words }) {
    if (words.length > 1) throw badUsage("rules", "rules grubCents");
    const names =
      words.length > 0 ? words.map(ruleNamed) : openFigures(turn).filter((name) => turn.rules[name] !== undefined);
    if (names.length === 0) turn.reply("The game in this round has no figures to show.");
    const rows = names.map((name) => [
      name,
      String(turn.rules[name] ?? "not set"),
      rulesSchema.shape[name].description ?? "",
    ]);
    turn.reply(...columns(rows), ...nextRulesLines(turn));
  },
};

export const FIGURE_COMMANDS: Command[] = [
  RULES_COMMAND,
  {
    name: "rules set",
    usage: ["rules set FIGURE VALUE"],
    help: "Change a figure for the next round",
    details: ["It goes on top of that round's preset, and holds for that round only."],
    teacher: true,
    run(turn, { words: [word, typed, extra] }) {
      if (word === undefined || typed === undefined || extra !== undefined) throw badUsage("rules set grubCents 10");
      const name = ruleNamed(word);
      const example = `rules set ${name} ${turn.rules[name] ?? 3}`;
      if (name.endsWith("Cents") && typed.includes("$")) {
        throw new Refusal("bad_amount", `${name} is in cents, so leave out the dollar sign. Try: ${example}`);
      }
      const value = name === "lawnRules" ? typed : parseWhole(typed.replace(/%$/, ""), example);
      const nextRules = { ...ROUNDS.of(turn).nextRules, [name]: makeRules({ [name]: value })[name] ?? value };
      ROUNDS.update(turn, { nextRules });
      logDeed(turn, "teachers", `set ${name} to ${value} for the next round`);
      turn.reply(...nextRulesLines(turn));
    },
  },
  {
    name: "rules reset",
    help: "Forget the changes for the next round",
    teacher: true,
    run(turn) {
      ROUNDS.update(turn, { nextRules: {} });
      logDeed(turn, "teachers", "reset the next round's rules");
      turn.reply("The next round will have its preset's figures.");
    },
  },
];
