/** Shortcuts that a player keeps with their account. */
import { columns } from "../../../../shared/columns.ts";
import { nameKey } from "../../../../shared/names.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { quoted, wordsOf } from "../../../../shared/text.ts";
import { badUsage } from "../../core/line/arguments.ts";
import { commandOfLine, takesText, usageOf, vocabularyOf } from "../../core/line/vocabulary.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import { nameBlanker, namesToBlank, type NameChange } from "../../core/typed-names.ts";
import { beforeSemicolon, MOST_PARTS, partsOf } from "./chain.ts";
import { TYPING_SETTINGS } from "./records.ts";
import { mayHoldSecret } from "./secrets.ts";
import { SIGN } from "./signs.ts";

const MOST_ALIASES = 20;
const EXAMPLE = "alias day buy grubs; sell eggs; sleep";

const keyOf = (word = "") => word.toLowerCase().normalize("NFC").replace(/[.!]$/, "");
const firstWord = (line: string) => keyOf(line.trim().split(/\s/, 1)[0]);

/** The commands that a part stands for, if it starts with an alias. Further words go on the end. */
export function expanded(reader: WorldReader, id: number, part: string): string[] | undefined {
  const word = firstWord(part);
  const alias = TYPING_SETTINGS.of(reader, id).aliases.find(({ name }) => name === word);
  // A mod loaded since may have a command of this name, which wins.
  if (!alias || commandOfLine(reader, id, part)) return undefined;
  return partsOf(reader, id, alias.line + part.trim().replace(/^\S+/, ""));
}

function requireFreeName(turn: Turn, name: string): void {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,19}$/u.test(name)) {
    throw new Refusal("bad_usage", `An alias's name is one word of up to 20 letters or digits. Try: ${EXAMPLE}`);
  }
  const names = [...vocabularyOf(turn, turn.me).byName.keys()];
  if (names.some((each) => `${each} `.startsWith(`${name} `))) {
    throw new Refusal("not_allowed", `${quoted(name)} is a command already. Choose another name.`);
  }
}

function define(turn: Turn, name: string, line: string): void {
  const { me } = turn;
  requireFreeName(turn, name);
  const others = TYPING_SETTINGS.of(turn, me).aliases.filter((each) => each.name !== name);
  const aliases = [...others, { name, line }];
  const parts = partsOf(turn, me, line);
  if (parts.length === 0) throw badUsage(EXAMPLE);
  if (parts.length > MOST_PARTS) throw new Refusal("over_limit", `An alias holds up to ${MOST_PARTS} commands.`);
  const banned = new Set(["alias", "again", "", ...aliases.map((each) => each.name)]);
  const calls = (each: { line: string }) =>
    partsOf(turn, me, each.line).some((part) => !SIGN.test(part) && banned.has(firstWord(part)));
  if (aliases.some(calls)) {
    throw new Refusal("not_allowed", "An alias cannot call an alias, or use again. Write its commands out in full.");
  }
  if (others.length >= MOST_ALIASES) {
    throw new Refusal("over_limit", `You can keep ${MOST_ALIASES} aliases at most. First: unalias NAME`);
  }
  TYPING_SETTINGS.update(turn, me, { aliases });
  turn.reply(`From now on, ${name} means: ${line}`);
  turn.deed({ name: "alias", player: me });
}

function list(turn: Turn, only: string): void {
  const aliases = TYPING_SETTINGS.of(turn, turn.me).aliases.filter(({ name }) => only === "" || name === only);
  if (aliases.length > 0) turn.reply(...columns(aliases.map(({ name, line }) => [name, line])));
  else if (only === "") turn.reply(`You have no aliases. Try: ${EXAMPLE}`);
  else throw new Refusal("not_found", `You have no such alias. To make one, try: ${EXAMPLE}`);
}

export const ALIAS_COMMANDS: Command[] = [
  {
    name: "alias",
    aliases: ["aliases"],
    usage: ["alias", "alias WORD TEXT"],
    help: "See your shortcuts, or make one",
    details: [
      `After "${EXAMPLE}", the word day does all three.`,
      `You can keep ${MOST_ALIASES}. They cannot hide a command or call each other.`,
    ],
    run(turn, { text }) {
      const [, name, typed = ""] = /^([^\s=]*)\s*(?:=\s*)?(.*)$/.exec(text) ?? [];
      // A shell would want the line in quotes, which here would mean saying it.
      const inner = /^["“'‘]([^"“”'‘’]+)["”'’]$/.exec(typed)?.[1];
      const line = inner && commandOfLine(turn, turn.me, beforeSemicolon(inner)) ? inner : typed;
      if (mayHoldSecret(text) || mayHoldSecret(line)) {
        throw new Refusal("not_allowed", "An alias is no place for a password or a key, so nothing was kept.");
      }
      if (line === "") list(turn, keyOf(name));
      else define(turn, keyOf(name), line);
    },
  },
  {
    name: "unalias",
    usage: ["unalias ALIAS"],
    help: "Forget a shortcut",
    destroys: () => true,
    run(turn, { text }) {
      const { aliases } = TYPING_SETTINGS.of(turn, turn.me);
      const kept = aliases.filter(({ name }) => name !== keyOf(text));
      if (kept.length === aliases.length)
        throw new Refusal("not_found", "You have no such alias. For yours, type: alias");
      TYPING_SETTINGS.update(turn, turn.me, { aliases: kept });
      turn.reply(`The alias ${keyOf(text)} is forgotten.`);
    },
  },
];

/** Whether a command can only mean a player by the word in this position. */
function takesNameAt(command: Command, words: readonly string[], position: number): boolean {
  const fits = (word: string, at: number) => at === 0 || /[A-Z]/.test(word) || word === words[at];
  const candidates = usageOf(command)
    .map((form) => form.split(" ").slice(0, position + 1))
    .flatMap((form) => (form.every(fits) ? (form[position] ?? []) : []));
  return candidates.length > 0 && candidates.every((word) => word === "NAME");
}

/** Takes a player's old names out of everybody's aliases. An alias that named a renamed player goes on working. */
export function blankAliases(turn: Turn, player: number, change: NameChange): void {
  const blank = nameBlanker(turn, player, change);
  const keys = namesToBlank(turn, player, change).map(nameKey);
  function blankPart(owner: number, part: string): string {
    const command = commandOfLine(turn, owner, part);
    const isSigned = SIGN.test(part);
    let position = -1;
    return part.replaceAll(/\S+/g, (word) => {
      if (++position === 0 && !isSigned) return word;
      if (command && takesNameAt(command, wordsOf(part), position) && keys.includes(nameKey(word))) {
        return change === "renamed" ? turn.name(player) : "(removed)";
      }
      return blank(word, isSigned || takesText(command));
    });
  }
  for (const [owner, { aliases }] of turn.all(TYPING_SETTINGS)) {
    const kept = aliases.flatMap((alias) => {
      const line = partsOf(turn, owner, alias.line).reduce(
        (whole, part) => whole.replace(part, () => blankPart(owner, part)),
        alias.line,
      );
      // An alias's own name may be theirs by chance, unless the alias is about them too.
      const isAboutThem = line !== alias.line && blank(alias.name) !== alias.name;
      return isAboutThem && change === "removed" ? [] : { name: alias.name, line };
    });
    if (JSON.stringify(kept) !== JSON.stringify(aliases)) TYPING_SETTINGS.update(turn, owner, { aliases: kept });
  }
}
