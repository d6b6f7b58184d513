import { Refusal } from "../../../shared/refusal.ts";
import { nearest } from "../../../shared/suggest.ts";
import { listed, wordsOf } from "../../../shared/text.ts";
import type { Turn } from "../turn.ts";
import { usageOf, type Command } from "./command.ts";
import { vocabularyOf, type Vocabulary } from "./table.ts";

export interface Line {
  readonly line: string;
  /** The day that the sender believes it is. */
  readonly day?: number | undefined;
  readonly confirmed?: boolean;
}

/** Words that newcomers try, and that are no slip for any command. */
const HINTS = new Map([
  ["start", "To open a chicken farm, type: farm start"],
  ["feed", "The flock feeds itself at nightfall, from your stock. Type: buy grubs"],
  ["harvest", "The harvest comes by itself. To see your plot, type: status"],
  ["wait", "To be done for today, type: sleep"],
  ["collect", "Eggs are collected for you overnight. To see them, type: farm"],
  ["trade", "For gifts and offers, type: help trade"],
  ["hello", "To talk, type: say hello"],
  ["hi", "To talk, type: say hi"],
  ["reply", "To answer somebody, type: tell NAME TEXT"],
  ["how", "To learn how, type: help"],
  ["stop", "To leave, type: quit"],
]);

function hintFor(turn: Turn, word: string): string | undefined {
  if (turn.isTeacher(turn.me) && (word === "stop" || word === "end")) return "Type: pause, or: round end";
  const id = turn.world.idOf(word);
  const isHere = id !== undefined && id !== turn.me && turn.world.presence.has(id);
  return HINTS.get(word) ?? (isHere ? `To talk to them, type: tell ${turn.name(id)} hello` : undefined);
}

function unknown(turn: Turn, word: string, { commands }: Vocabulary): Refusal {
  const guess = nearest(word, new Set(commands.map(({ name }) => name.replace(/ .*/, ""))));
  const forms = commands.filter(({ name }) => name.startsWith(`${guess} `)).map(({ name }) => name);
  const meant = commands.some(({ name }) => name === guess) ? guess : listed(forms, "or");
  return new Refusal(
    "unknown_command",
    "What did you say?",
    hintFor(turn, word) ?? (guess ? `Did you mean: ${meant}` : "For the commands, type: help"),
  );
}

/** The words are never repeated in the refusal, because they may be a password. */
function strayWords(command: Command, { commands }: Vocabulary): Refusal {
  const forms = commands.filter(({ name }) => `${name} `.startsWith(`${command.name} `)).flatMap(usageOf);
  return new Refusal("bad_usage", `${command.name}: ${command.help}.`, `Type just: ${forms.join(", or: ")}`);
}

export function requireDay(meant: number | undefined, today: number): void {
  if (meant === undefined || meant === today) return;
  throw new Refusal("wrong_day", `That was meant for day ${meant}, and it is day ${today}.`);
}

/** Finds the command that a typed line names, and runs it for the actor. */
export function runLine(turn: Turn, { line, day, confirmed = false }: Line): void {
  requireDay(day, turn.clock.day);
  const typed = wordsOf(line);
  const [first, second] = typed;
  if (first === undefined) return;
  const vocabulary = vocabularyOf(turn, turn.me);
  const pair = second === undefined ? undefined : vocabulary.byName.get(`${first} ${second}`);
  const candidates = pair ?? vocabulary.byName.get(first) ?? [];
  const words = typed.slice(pair ? 2 : 1);
  const command = candidates.find(({ usage }) => Boolean(usage) === words.length > 0) ?? candidates[0];
  if (!command) throw unknown(turn, first, vocabulary);
  if (!command.usage && words.some((word) => !command.ignores?.includes(word))) throw strayWords(command, vocabulary);
  if (command.move) {
    if (turn.meta.paused) {
      const next = turn.isTeacher(turn.me) ? "To go on, type: resume" : "You can still look and talk.";
      throw new Refusal("paused", `The town is paused, so moves must wait. ${next}`);
    }
    if (turn.isAsleep(turn.me)) {
      turn.updatePlayer(turn.me, { sleptOn: null });
      if (command.name !== "sleep") turn.reply("You wake up.");
    }
  }
  command.run(turn, { words, line, confirmed, topics: vocabulary.topics });
}
