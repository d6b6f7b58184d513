/** The one table of commands, made from the modules'. */
import { capitalized, wordsOf } from "../../../../shared/text.ts";
import type { Blueprint, Command, Module, Setup, Topic, Vocabulary, WorldReader } from "../module.ts";
import { ModuleError } from "../turn.ts";
import { isClosed, openParts } from "../closed.ts";

export function namesOf(command: Command): string[] {
  return [command.name, ...(command.aliases ?? [])];
}

export function commandsOf({ commands = [] }: Module, setup: Setup): readonly Command[] {
  return typeof commands === "function" ? commands(setup) : commands;
}

export const fitsACommand = (name: string) => name.split(" ").length <= 2;

export function usageOf(command: Command): readonly string[] {
  return command.usage ?? [command.name];
}

export function vocabularyOf(reader: WorldReader, id: number): Vocabulary {
  return reader.isTeacher(id) ? reader.blueprint.teachers : reader.blueprint.students;
}

/** The command that a line's words start with, if any, and how many of them its name takes. */
export function lookUp(
  { byName }: Vocabulary,
  words: readonly string[],
): { command: Command | undefined; nameWords: number } {
  const pair = words.length > 1 ? byName.get(`${words[0]} ${words[1]}`) : undefined;
  const [named, nameWords] = [pair ?? byName.get(words[0] ?? ""), pair ? 2 : 1];
  return { command: named?.find(({ usage }) => Boolean(usage) === words.length > nameWords) ?? named?.[0], nameWords };
}

export function commandIn(reader: WorldReader, id: number, words: readonly string[]): Command | undefined {
  return lookUp(vocabularyOf(reader, id), words).command;
}

/** The command that a line names, word for word. */
export function commandOfLine(reader: WorldReader, id: number, line: string): Command | undefined {
  return commandIn(reader, id, wordsOf(line));
}

export function takesText(command: Command | undefined): boolean {
  return command?.usage?.some((form) => form.endsWith(" TEXT")) ?? false;
}

function vocabulary(all: readonly Topic[], sees: (command: Command) => boolean): Vocabulary {
  const topics = all.map((topic) => ({ ...topic, commands: topic.commands.filter(sees) }));
  const commands = topics.flatMap((topic) => topic.commands);
  const byName = new Map<string, Command[]>();
  for (const command of commands) {
    for (const name of namesOf(command)) byName.set(name, [...(byName.get(name) ?? []), command]);
  }
  return { topics: topics.filter((topic) => topic.commands.length > 0), commands, byName };
}

/** Only within one module may a name serve twice: once with words after it, and once without. */
function requireFreeNames(ownerOf: ReadonlyMap<Command, Module>): void {
  const taken = new Map<string, Module>();
  for (const [command, module] of ownerOf) {
    for (const name of namesOf(command)) {
      const owner = taken.get(name) ?? module;
      if (owner !== module || taken.has(`${name}/${Boolean(command.usage)}`)) {
        throw new ModuleError(module.name, `the command "${name}" is taken by "${owner.name}". Choose another name.`);
      }
      taken.set(name, module).set(`${name}/${Boolean(command.usage)}`, module);
    }
  }
}

/** Whether a command of this name would take lines from `other`, as a place called "chat room" would from `chat`. */
function wouldHide(name: string, other: Command): boolean {
  const [first, second = ""] = name.split(" ");
  const readsOn = other.usage !== undefined || other.ignores?.includes(second);
  return namesOf(other).some((each) => each === name || (each === first && readsOn));
}

export function vocabularies(setup: Setup): Pick<Blueprint, "students" | "teachers" | "ownerOf"> {
  const ownerOf = new Map<Command, Module>();
  const topicOf = (module: Module) => module.topic ?? module.name;
  const byTopic = new Map(
    setup.modules.flatMap((module) => (module.title ? [[topicOf(module), [] as Command[]]] : [])),
  );
  const offered = setup.modules.flatMap((module) => commandsOf(module, setup).map((command) => ({ module, command })));
  const firm = offered.flatMap(({ command }) => (command.yields ? [] : [command]));
  const claimed = new Map<string, Module>();
  for (const { module, command } of offered) {
    if (command.yields) {
      const isClaimed = namesOf(command).some((name) => (claimed.get(name) ?? module) !== module);
      if (isClaimed || firm.some((other) => namesOf(command).some((name) => wouldHide(name, other)))) continue;
      for (const name of namesOf(command)) claimed.set(name, module);
    }
    const topic = command.topic ?? topicOf(module);
    byTopic.set(topic, [...(byTopic.get(topic) ?? []), command]);
    ownerOf.set(command, module);
  }
  requireFreeNames(ownerOf);
  const topics = [...byTopic].map(([name, commands]) => {
    const title = setup.modules.find((module) => module.title && topicOf(module) === name)?.title;
    return { name, title: title ?? capitalized(name), commands };
  });
  return { ownerOf, students: vocabulary(topics, ({ teacher }) => !teacher), teachers: vocabulary(topics, () => true) };
}

/** The commands as they would be in a town with only this game, so that `buy` and `top` list no other's words. */
function vocabulariesFor(reader: WorldReader) {
  const { modules, town } = reader.blueprint;
  return vocabularies({
    modules: modules.filter((module) => !isClosed(reader, module)),
    town,
    all: (slot) => openParts(reader, slot),
  });
}

const BY_SOLE_GAME = new WeakMap<Blueprint, Map<string, ReturnType<typeof vocabularies>>>();

/** For help and completion: without any game that is closed. */
export function openVocabulary(reader: WorldReader, id: number): Vocabulary {
  const game = reader.meta.round?.game;
  if (game === undefined) return vocabularyOf(reader, id);
  const known = BY_SOLE_GAME.get(reader.blueprint) ?? new Map<string, ReturnType<typeof vocabularies>>();
  const open = known.get(game) ?? vocabulariesFor(reader);
  BY_SOLE_GAME.set(reader.blueprint, known.set(game, open));
  return reader.isTeacher(id) ? open.teachers : open.students;
}
