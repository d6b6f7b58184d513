/** What a player can change with `set`. */
import { badUsage, onOrOff } from "../../core/line/arguments.ts";
import type { Command, Setup, Turn } from "../../core/module.ts";
import { Slot, type Addition } from "../../core/slot.ts";

export interface Preference {
  readonly name: string;
  /** What may follow `set NAME`. */
  readonly values: readonly string[];
  /** A line for `help set`. */
  readonly detail: string;
  set(turn: Turn, words: readonly string[]): void;
}

export const PREFERENCES = new Slot<Preference>();

export function onOffPreference(name: string, detail: string, set: (turn: Turn, on: boolean) => void): Addition {
  return PREFERENCES.add({
    name,
    values: ["on", "off"],
    detail,
    set: (turn, words) => set(turn, onOrOff(words, `set ${name}`)),
  });
}

export function setCommand(setup: Setup): Command {
  const all = setup.all(PREFERENCES).toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  return {
    name: "set",
    usage: all.flatMap(({ name, values }) => values.map((value) => `set ${name} ${value}`)),
    help: "Change what the town shows you",
    details: all.map(({ detail }) => detail),
    run(turn, { words: [word, ...rest] }) {
      const chosen = all.find(({ name }) => [word, `${word}s`, word?.replace(/or$/, "our")].includes(name));
      if (!chosen) throw badUsage(...all.map(({ name, values }) => `set ${name} ${values.at(-1)}`));
      chosen.set(turn, rest);
    },
  };
}
