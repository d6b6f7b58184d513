import { Refusal } from "../../../../shared/refusal.ts";
import { slipFor } from "../../../../shared/suggest.ts";
import { listed, wordsOf } from "../../../../shared/text.ts";
import { requireOpen } from "../closed.ts";
import { textAfter } from "./arguments.ts";
import type { Line } from "./line.ts";
import { lookUp, usageOf, vocabularyOf } from "./vocabulary.ts";
import type { Command, Input, Turn, Vocabulary } from "../module.ts";
import { requireUnpaused } from "../pause.ts";
import { Slot } from "../slot.ts";
import { blamed, thingsHaveChanged } from "../turn.ts";

/** A hint for an unknown first word that depends on who typed it. */
export const HINTS = new Slot<(turn: Turn, word: string) => string | undefined>();

export const NO_IDEA = "For the commands, type: help";

class TypedInput implements Input {
  readonly words: readonly string[];
  readonly line: string;
  readonly #nameWords: number;

  constructor(words: readonly string[], line: string, nameWords: number) {
    this.words = words;
    this.line = line;
    this.#nameWords = nameWords;
  }

  get text(): string {
    return textAfter(this, this.#nameWords);
  }
}

function unknown(turn: Turn, word: string, { commands, byName }: Vocabulary): Refusal {
  const aliases = [...byName.keys()].filter((name) => !name.includes(" "));
  const guess =
    slipFor(
      word,
      commands.map(({ name }) => name.replace(/ .*/, "")),
    ) ?? slipFor(word, aliases);
  const forms = commands.filter(({ name }) => name.startsWith(`${guess} `)).map(({ name }) => name);
  const meant = byName.has(guess ?? "") ? guess : listed(forms, "or");
  const hint = turn.blueprint
    .all(HINTS)
    .map((hintFor) => hintFor(turn, word))
    .find(Boolean);
  return new Refusal("unknown_command", "What did you say?", hint ?? (guess ? `Did you mean: ${meant}` : NO_IDEA));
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

function beginMove(turn: Turn, command: Command): void {
  requireUnpaused(turn, "moves");
  if (!turn.isAsleep(turn.me)) return;
  turn.updatePlayer(turn.me, { sleptOn: null });
  if (!command.sleeps) turn.reply("You wake up.");
}

/** Finds the command that a line names, word for word, and runs it for the actor. */
export function runLine(turn: Turn, { line, day, confirmed }: Line): void {
  requireDay(day, turn.clock.day);
  const typed = wordsOf(line);
  const [first] = typed;
  if (first === undefined) return;
  const vocabulary = vocabularyOf(turn, turn.me);
  const { command, nameWords } = lookUp(vocabulary, typed);
  const words = typed.slice(nameWords);
  if (!command) throw confirmed === undefined ? unknown(turn, first, vocabulary) : thingsHaveChanged();
  if (!command.usage && words.some((word) => !command.ignores?.includes(word))) throw strayWords(command, vocabulary);
  const owner = turn.blueprint.ownerOf.get(command);
  requireOpen(turn, owner);
  if (command.move) beginMove(turn, command);
  turn.answering = confirmed;
  try {
    command.run(turn, new TypedInput(words, line, nameWords));
  } catch (error) {
    throw blamed(owner?.name ?? "", error);
  }
  // The command no longer had that question to ask, so the yes was for something else.
  if (turn.answering !== undefined) throw thingsHaveChanged();
}
