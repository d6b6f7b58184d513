import { Refusal } from "../../../../shared/refusal.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import { slice, someNames } from "../../core/line/arguments.ts";
import type { Input, Turn, WorldReader } from "../../core/module.ts";
import { exitsOf, placeOf } from "../../core/places.ts";
import { Slot } from "../../core/slot.ts";
import type { Place } from "../../core/town.ts";
import { openModules } from "../../core/closed.ts";

/**
 * What a module shows for `look NOUN`, if it knows that noun. `noun` is in lower case, without `at` or `the`,
 * and `typed` is the same as it was typed, with its `the`.
 */
export const SIGHTS = new Slot<(turn: Turn, noun: string, typed: string) => readonly string[] | undefined>();

export function waysOut(reader: WorldReader, place: Place): string {
  return listed(
    exitsOf(reader, place).map(({ way, to }) => `${way} to the ${to.name}`),
    "or",
  );
}

export function lookAround(turn: Turn): void {
  const place = placeOf(turn, turn.me);
  const sights = openModules(turn, "look").flatMap((module) => module.look?.(turn, place) ?? []);
  const pictures = turn.account(turn.me).pictures ? sights.flatMap(({ picture = [] }) => picture) : [];
  const others = slice(turn.presence.in(place.id), 0, 10).filter((id) => id !== turn.me);
  turn.reply(`${place.title}. ${place.description}`, ...pictures, ...sights.flatMap(({ lines }) => lines));
  if (others.length > 0) turn.reply(`Also here: ${someNames(turn, others)}.`);
  turn.reply(`You can go ${waysOut(turn, place)}.`);
}

function sightOf(turn: Turn, noun: string, typed: string): readonly string[] | undefined {
  for (const sight of turn.blueprint.all(SIGHTS)) {
    const lines = sight(turn, noun, typed);
    if (lines) return lines;
  }
  const { things } = placeOf(turn, turn.me);
  const thing = things.get(noun) ?? things.get(`${noun}s`) ?? things.get(noun.replace(/s$/, ""));
  return thing === undefined ? undefined : [thing];
}

export function look(turn: Turn, { words, text }: Input): void {
  if (words.every((word) => word === "around" || word === "here")) return lookAround(turn);
  const noun = words.join(" ").replace(/^(at )?(the )?/, "");
  const lines = sightOf(turn, noun, text.replace(/^at\s+/i, ""));
  if (!lines) throw new Refusal("not_found", `You see no ${quoted(noun)} here. For what there is, type: look`);
  turn.reply(...lines);
  turn.deed({ name: "look", player: turn.me, thing: noun });
}
