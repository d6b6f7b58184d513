/** What other modules make of a line that the commands have refused. */
import type { Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import { withoutLeadIn } from "./tidy.ts";

/** A command to run instead of a line, or a true answer to it. */
export type Rewording = { readonly line: string } | { readonly hint: string };

/** Like a module's `phrases` and `hints`, for lines that hold names from the town's files. */
export const REWORDINGS = new Slot<(reader: WorldReader, line: string, id: number) => Rewording | undefined>();

/**
 * What a line does where its player stands. A `guess` gives way to any verb or script, a `hint` to the other
 * readings of the line, and a `shrug` to the other hints too.
 */
export interface Meaning {
  readonly kind: "verb" | "script" | "guess" | "hint" | "shrug";
  readonly play: (turn: Turn) => void;
}

/** The kinds that act, the surest first. */
const AIMED = ["verb", "script", "guess"] as const;

export const isAimed = (meaning: Meaning | undefined): meaning is Meaning & { kind: (typeof AIMED)[number] } =>
  AIMED.some((kind) => kind === meaning?.kind);

/** Asked only once the commands have had their turn, so that no verb can hide one. */
export const MEANINGS = new Slot<(reader: WorldReader, id: number, line: string) => Meaning | undefined>();

/** A verb is found after `please` or `can I`. A script gets the line as typed, since `hello` may be what it waits for. */
export function meaningHere(reader: WorldReader, id: number, typed: string): Meaning | undefined {
  const lines = [...new Set([typed, withoutLeadIn(typed)])];
  const found = lines.flatMap((line) => reader.blueprint.all(MEANINGS).flatMap((find) => find(reader, id, line) ?? []));
  return AIMED.flatMap((aimed) => found.filter(({ kind }) => kind === aimed))[0] ?? found.at(-1);
}

/** For a command that is aimed at a thing, such as `read`: the thing's own verb of that name follows it. */
export function followWithVerb(turn: Turn, line: string): void {
  const meaning = meaningHere(turn, turn.me, line);
  if (meaning?.kind === "verb") turn.attempt({ name: "verbs" }, () => meaning.play(turn), turn.me);
}
