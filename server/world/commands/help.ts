import { columns } from "../../../shared/columns.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { nearest } from "../../../shared/suggest.ts";
import { quoted } from "../../../shared/text.ts";
import { usageOf, type Command, type Topic } from "./command.ts";

export function namesOf(command: Command): string[] {
  return [command.name, ...(command.aliases ?? [])];
}

function overview(topics: readonly Topic[]): string[] {
  const rows = topics.flatMap(({ name, commands }) => {
    const names = [...new Set(commands.map((command) => command.name))];
    // The teachers' list is long, so rows are cut to fit 80 columns.
    const lines = `${names.join(", ")} `.match(/.{1,64}(?:, | $)/g) ?? [];
    return lines.map((line, i) => [i === 0 ? name : "", line.trim()]);
  });
  return [
    "Three games run on one clock. Each has its own purse, and no real money moves.",
    ...columns([
      ["Flowers:", "buy 5 seeds, then: plant"],
      ["Chickens:", "farm start, then each day: buy grubs, sell eggs, sleep"],
      ["Lawns:", "mow once a day, and upgrade when you can"],
    ]),
    "All the commands, by topic:",
    ...columns(rows),
    "For more, type help and a command or a topic, as in: help buy",
  ];
}

function commandHelp(command: Command): string[] {
  const aliases = command.aliases ? [`Also: ${command.aliases.join(", ")}`] : [];
  return [...usageOf(command).map((form) => `  ${form}`), `${command.help}.`, ...(command.details ?? []), ...aliases];
}

function helpOn(subject: string, topics: readonly Topic[]): string[] {
  const commands = topics.flatMap((topic) => topic.commands);
  const topic = topics.find(({ name }) => name === subject);
  if (topic) {
    return [`${topic.title}:`, ...columns(topic.commands.map((each) => [usageOf(each)[0] ?? "", each.help]))];
  }
  const matches = commands.filter((each) => namesOf(each).some((name) => `${name} `.startsWith(`${subject} `)));
  if (matches.length > 0) return matches.flatMap(commandHelp);
  if (subject.includes(" ")) return helpOn(subject.replace(/ \S+$/, ""), topics);
  const guess = nearest(
    subject,
    [...commands, ...topics].map(({ name }) => name),
  );
  throw new Refusal("not_found", `There is no help on ${quoted(subject)}. Try: help${guess ? ` ${guess}` : ""}`);
}

export const HELP_COMMAND: Command = {
  name: "help",
  aliases: ["?", "commands"],
  usage: ["help", "help COMMAND"],
  help: "See the commands, or learn about one",
  run(turn, { words, topics }) {
    turn.reply(...(words.length === 0 ? overview(topics) : helpOn(words.join(" "), topics)));
  },
};
