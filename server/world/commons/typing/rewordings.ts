/** A command to run instead of a line, or a true answer to it. */
import type { Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import { withoutLeadIn } from "./tidy.ts";

export type Rewording = { readonly line: string } | { readonly hint: string };

/** Like a module's `phrases` and `hints`, for lines that hold names from the town's files. */
export const REWORDINGS = new Slot<(reader: WorldReader, line: string, id: number) => Rewording | undefined>();

/** What a line does where its player stands. A `hint` waits for the other readings, and a `shrug` for the other hints too. */
export interface Meaning {
  readonly kind: "verb" | "script" | "hint" | "shrug";
  readonly play: (turn: Turn) => void;
}

export const isAimed = (meaning: Meaning | undefined): meaning is Meaning & { kind: "verb" | "script" } =>
  meaning?.kind === "verb" || meaning?.kind === "script";

/** Asked only once the commands have had their turn, so that no verb can hide one. */
export const MEANINGS = new Slot<(reader: WorldReader, id: number, line: string) => Meaning | undefined>();

/** A verb is found after `please` or `can I`. A script gets the line as typed, since `hello` may be what it waits for. */
export function meaningHere(reader: WorldReader, id: number, typed: string): Meaning | undefined {
  const lines = [...new Set([typed, withoutLeadIn(typed)])];
  const found = lines.flatMap((line) => reader.blueprint.all(MEANINGS).flatMap((find) => find(reader, id, line) ?? []));
  return found.find(({ kind }) => kind === "verb") ?? found.find(({ kind }) => kind === "script") ?? found.at(-1);
}

/** For a command that is aimed at a thing, such as `read`: the thing's own verb of that name follows it. */
export function followWithVerb(turn: Turn, line: string): void {
  const meaning = meaningHere(turn, turn.me, line);
  if (meaning?.kind === "verb") turn.attempt({ name: "verbs" }, () => meaning.play(turn), turn.me);
}
