/** Readers for the kinds of word that several commands take. */
import { parseCount } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, listed, plainText, quoted } from "../../../../shared/text.ts";
import type { Input, Turn } from "../module.ts";

/** The line after its first `skip` words, with its own case and spacing, made safe to show. */
export function textAfter({ line }: Input, skip: number): string {
  return plainText(line).replace(new RegExp(`^(?:\\S+\\s*){0,${skip}}`), "");
}

/** One word of the line, with its own case. */
export function typedWord(input: Input, position: number): string {
  return textAfter(input, position).split(/\s/, 1)[0] ?? "";
}

export function badUsage(...forms: string[]): Refusal {
  return new Refusal("bad_usage", `That is not quite it. Type: ${listed(forms, "or:")}`);
}

/** A player's id. People put commas and quotes around names, and some names end in an apostrophe. */
export function findPlayer(turn: Turn, typed: string): number | undefined {
  return turn.idOf(typed) ?? turn.idOf(typed.replaceAll(/^["'“‘@]+|["'”’,:]+$/g, ""));
}

/**
 * Reads `NAME TEXT`, or `to NAME TEXT`. A private word for Bob must never reach a player called To, who is meant
 * only if written with a capital, or if too few words follow.
 */
export function nameAndText(turn: Turn, input: Input): { name: string; text: string } {
  const [first, second] = [typedWord(input, 1), typedWord(input, 2)];
  const isName =
    findPlayer(turn, first) !== undefined &&
    (/^\p{Lu}\p{Ll}/u.test(first) || (textAfter(input, 3) === "" && findPlayer(turn, second) === undefined));
  const at = /^(to|for)$/i.test(first) && !isName ? 2 : 1;
  return { name: typedWord(input, at), text: textAfter(input, at + 1) };
}

/** Somebody other than the actor. */
export function otherPlayer(turn: Turn, typed: string | undefined, usage: string): number {
  if (!typed) throw badUsage(usage);
  const id = findPlayer(turn, typed);
  if (id === undefined) throw new Refusal("not_found", `Nobody here is called ${quoted(typed)}. For names, type: who`);
  if (id === turn.me) throw new Refusal("not_allowed", `That is you. Name somebody else: ${usage}`);
  return id;
}

export function onOrOff(words: readonly string[], command: string): boolean {
  const word = words.join(" ");
  if (word !== "on" && word !== "off") throw badUsage(`${command} on`, `${command} off`);
  return word === "on";
}

export interface Page {
  readonly from: number;
  readonly to: number;
  /** Points to the next page, if there is one. */
  readonly footer: string[];
}

/** The page of a list that `words` ask for: nothing, `2` or `page 2`. */
export function pageOf(total: number, size: number, words: readonly string[], command: string): Page {
  const [word, extra] = words[0] === "page" ? words.slice(1) : words;
  if (extra !== undefined) throw badUsage(command, `${command} 2`);
  const page = word === undefined ? 1 : parseCount(word, `${command} 2`);
  const pages = Math.max(1, Math.ceil(total / size));
  if (page > pages) throw new Refusal("not_found", `That list has ${counted(pages, "page")}. Type: ${command}`);
  const footer = page < pages ? [`Page ${page} of ${pages}. For more, type: ${command} ${page + 1}`] : [];
  return { from: (page - 1) * size, to: page * size, footer };
}

/** Part of a sequence, without walking the rest of it. */
export function slice<T>(items: Iterable<T>, from: number, to: number): T[] {
  const taken: T[] = [];
  let index = 0;
  for (const item of items) {
    if (index >= to) break;
    if (index++ >= from) taken.push(item);
  }
  return taken;
}

/** The first few names, as in "Ada, Bob and others". */
export function someNames(turn: Turn, ids: Iterable<number>, most = 8, note = (_id: number) => ""): string {
  const names = slice(ids, 0, most + 1).map((id) => turn.name(id) + note(id));
  return listed(names.length > most ? [...names.slice(0, most), "others"] : names);
}
