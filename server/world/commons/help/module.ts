import { TABLE_NAMES } from "../../../../shared/classic/index.ts";
import { columns } from "../../../../shared/columns.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { slipFor } from "../../../../shared/suggest.ts";
import { capitalized, inWords, listed, quoted } from "../../../../shared/text.ts";
import { namesOf, openVocabulary, usageOf, vocabularyOf } from "../../core/line/vocabulary.ts";
import type { Command, Module, Turn } from "../../core/module.ts";
import { openModules } from "../../core/closed.ts";
import { glossaryLines, glossaryWord } from "./glossary.ts";

/** Enough to start on, and it fits a phone's screen. */
function overview(turn: Turn): string[] {
  const games = openModules(turn, "score");
  const howTos = openModules(turn, "howTo").flatMap(({ howTo }) => (howTo ? [[`${howTo.label}:`, howTo.text]] : []));
  return [
    games.length === 1
      ? "This round races one game. No real money moves."
      : `${capitalized(inWords(games.length))} games run on one clock. Each has its own purse, and no real money moves.`,
    ...columns([
      ...howTos,
      ["In town:", "look, map, status, who, say hello, quit"],
      ...(turn.isTeacher(turn.me) ? [["Teaching:", "help teaching"]] : []),
    ]),
    `${turn.meta.round ? "" : "For a tour, type: errands. "}For every command, type: commands`,
    "For more on one, type help and its name, as in: help buy",
  ];
}

function everyCommand(turn: Turn): string[] {
  const rows = openVocabulary(turn, turn.me).topics.flatMap(({ name, commands }) => {
    const names = [...new Set(commands.map((command) => command.name))];
    // The teachers' list is long, so rows are cut to fit 80 columns.
    const lines = `${names.join(", ")} `.match(/.{1,64}(?:, | $)/g) ?? [];
    return lines.map((line, i) => [i === 0 ? name : "", line.trim()]);
  });
  return [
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
  if (/^(all|commands|topics)$/.test(subject)) return everyCommand(turn);
  const open = openVocabulary(turn, turn.me);
  // Help on a closed game is given only to somebody who asks for it by name.
  const isOpen = open.byName.has(subject) || open.topics.some(({ name }) => name === subject);
  const { topics, commands } = isOpen ? open : vocabularyOf(turn, turn.me);
  const noun = glossaryWord(turn, subject) ?? subject;
  const entry = glossaryLines(turn, noun);
  const topic = topics.find(({ name }) => name === subject || name === noun);
  if (topic) {
    return [`${topic.title}:`, ...columns(topic.commands.map((each) => [usageOf(each)[0] ?? "", each.help])), ...entry];
  }
  const matches = commands.filter((each) => namesOf(each).some((name) => `${name} `.startsWith(`${subject} `)));
  if (matches.length > 0 || entry.length > 0) return [...matches.flatMap(commandHelp), ...entry];
  if (subject.includes(" ")) return helpOn(turn, subject.replace(/ \S+$/, ""));
  const nouns = openModules(turn, "glossary").flatMap(({ glossary = {} }) => Object.keys(glossary));
  const guess = slipFor(subject, [...[...open.commands, ...open.topics].map(({ name }) => name), ...nouns]);
  throw new Refusal("not_found", `There is no help on ${quoted(subject)}. Try: help${guess ? ` ${guess}` : ""}`);
}

export const help: Module = {
  name: "help",
  topic: "account",
  commands: [
    {
      name: "help",
      aliases: ["?"],
      usage: ["help", "help COMMAND"],
      help: "See how to play, or learn about a command or a topic",
      run: (turn, { words }) => turn.reply(...(words.length === 0 ? overview(turn) : helpOn(turn, words.join(" ")))),
    },
    { name: "commands", help: "List every command, by topic", run: (turn) => turn.reply(...everyCommand(turn)) },
  ],
  glossary: {
    classic: () => [
      "A classic table is one game alone, turn by turn, as its assignment has it. It needs no account and saves nothing.",
      `The tables are ${listed(TABLE_NAMES)}.`,
      `Add /classic/${TABLE_NAMES[1]} to this server's address or, in a terminal, run: zuckerville classic ${TABLE_NAMES[1]}`,
    ],
  },
  phrases: {
    "help|halp me|us|game|play|playing": "help",
    "h|??|???|info|instruction|manual|guide|menu|option|howto|man": "help",
    "verb|control|help_command": "commands",
    "man|info|explain|define|about WORDS": "help WORDS",
    "show|list|see|view [me] [all] help|option|instruction": "help",
    "show|list|see|view [me] [all] command": "commands",
    "commands WORDS": "help WORDS",
    "how [do|can|to] [i|you|we] [play] [game]": "help",
    "how does [game] work": "help",
    "what is game|zuckerville [about]": "help",
    "what|which ... command ...": "commands",
    "what can|do i|you type|say": "commands",
    "need|want|get help": "help",
  },
  on: {
    arrive(_turn, { isNew, lines }) {
      if (isNew) lines.push("New in town? Type: help");
    },
  },
};
