import { TABLE_NAMES } from "../../../../shared/classic/index.ts";
import { columns } from "../../../../shared/columns.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { nearest } from "../../../../shared/suggest.ts";
import { capitalized, inWords, listed, quoted } from "../../../../shared/text.ts";
import { namesOf, openVocabulary, usageOf, vocabularyOf } from "../../core/line/vocabulary.ts";
import type { Command, Module, Turn } from "../../core/module.ts";
import { openModules } from "../../core/closed.ts";

function overview(turn: Turn): string[] {
  const rows = openVocabulary(turn, turn.me).topics.flatMap(({ name, commands }) => {
    const names = [...new Set(commands.map((command) => command.name))];
    // The teachers' list is long, so rows are cut to fit 80 columns.
    const lines = `${names.join(", ")} `.match(/.{1,64}(?:, | $)/g) ?? [];
    return lines.map((line, i) => [i === 0 ? name : "", line.trim()]);
  });
  const games = openModules(turn, "score");
  return [
    games.length === 1
      ? "This round races one game. No real money moves."
      : `${capitalized(inWords(games.length))} games run on one clock. Each has its own purse, and no real money moves.`,
    ...columns(openModules(turn, "howTo").flatMap(({ howTo }) => (howTo ? [[`${howTo.label}:`, howTo.text]] : []))),
    "All the commands, by topic:",
    ...columns(rows),
    "For more, type help and a command or a topic, as in: help buy",
  ];
}

function commandHelp(command: Command): string[] {
  const aliases = command.aliases ? [`Also: ${command.aliases.join(", ")}`] : [];
  return [...usageOf(command).map((form) => `  ${form}`), `${command.help}.`, ...(command.details ?? []), ...aliases];
}

function helpOn(turn: Turn, subject: string): readonly string[] {
  const { topics, commands } = vocabularyOf(turn, turn.me);
  const glossary = new Map(turn.blueprint.modules.flatMap((module) => Object.entries(module.glossary ?? {})));
  const entry = glossary.get(subject)?.(turn) ?? [];
  const topic = topics.find(({ name }) => name === subject);
  if (topic) {
    return [`${topic.title}:`, ...columns(topic.commands.map((each) => [usageOf(each)[0] ?? "", each.help])), ...entry];
  }
  const matches = commands.filter((each) => namesOf(each).some((name) => `${name} `.startsWith(`${subject} `)));
  if (matches.length > 0 || entry.length > 0) return [...matches.flatMap(commandHelp), ...entry];
  if (subject.includes(" ")) return helpOn(turn, subject.replace(/ \S+$/, ""));
  const guess = nearest(subject, [...[...commands, ...topics].map(({ name }) => name), ...glossary.keys()]);
  throw new Refusal("not_found", `There is no help on ${quoted(subject)}. Try: help${guess ? ` ${guess}` : ""}`);
}

export const help: Module = {
  name: "help",
  topic: "account",
  commands: [
    {
      name: "help",
      aliases: ["?", "commands"],
      usage: ["help", "help COMMAND"],
      help: "See the commands, or learn about one",
      run: (turn, { words }) => turn.reply(...(words.length === 0 ? overview(turn) : helpOn(turn, words.join(" ")))),
    },
  ],
  glossary: {
    classic: () => [
      "A classic table is one game alone, turn by turn, as its assignment has it. It needs no account and saves nothing.",
      `The tables are ${listed(TABLE_NAMES)}.`,
      `Add /classic/${TABLE_NAMES[1]} to this server's address or, in a terminal, run: zuckerville classic ${TABLE_NAMES[1]}`,
    ],
  },
  hints: { how: "To learn how, type: help" },
  on: {
    arrive(_turn, { isNew, lines }) {
      if (isNew) lines.push("New in town? Type: help");
    },
  },
};
