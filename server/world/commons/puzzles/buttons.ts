/** Buttons for the things, verbs and items at hand. */
import { capitalized } from "../../../../shared/text.ts";
import type { Deed, Memory, OfferedMove, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import type { Place, Verb } from "../../core/town.ts";
import { areaAt, builtIn, isIndoors, THE_TOWN } from "../places/areas.ts";
import { nameFor } from "../places/nouns.ts";
import { QUESTS } from "../town-files/sections.ts";
import { carriedBy, lyingHere } from "./items.ts";
import { lineFor, targetsAtHand, verbNames, type Target } from "./verbs.ts";

/** More would fill a phone, and give the puzzle away. A thing's verbs then wait until it is looked at. */
const FEW_VERBS = 6;

const LOOKED_AT: Memory<Map<number, string>> = () => new Map();

export function noteLook(turn: Turn, { player, thing = "" }: Deed): void {
  turn.onCommit(() => turn.recall(LOOKED_AT).set(player, thing));
}

export function forgetLook(turn: Turn): void {
  const { me } = turn;
  turn.onCommit(() => turn.recall(LOOKED_AT).delete(me));
}

function doesMoreThanSay(verb: Verb | undefined): boolean {
  return (
    verb !== undefined &&
    (verb.go !== undefined || [verb.needs, verb.give, verb.take, verb.set].some(({ length }) => length > 0))
  );
}

/** In the town's open places most verbs are only for fun, and would crowd out the games' buttons. */
function verbMoves(reader: WorldReader, id: number, place: Place): OfferedMove[] {
  const isBuilt = isIndoors(place);
  const movesOf = ({ name, use }: Target) => [
    ...verbNames(use)
      .filter((word) => isBuilt || doesMoreThanSay(use.verbs.get(word)))
      .map((word) => ({ label: capitalized(`${word}: ${name}`), line: lineFor(reader, id, word, name) })),
    ...(isBuilt && use.script !== undefined ? [{ label: `Use: ${name}`, line: `use ${name}` }] : []),
  ];
  const targets = targetsAtHand(reader, id).filter(({ use }, i, all) => use !== all[i - 1]?.use);
  const all = targets.flatMap(movesOf);
  const lookedAt = place.uses?.get(nameFor(reader.recall(LOOKED_AT).get(id) ?? "", place.things.keys()) ?? "");
  const isOffered = ({ name, use }: Target) => use === lookedAt || !place.things.has(name);
  const moves = isBuilt && all.length > FEW_VERBS ? targets.filter(isOffered).flatMap(movesOf) : all;
  return moves.map((move) => ({ ...move, group: "verb" }));
}

export function movesAtHand(reader: WorldReader, id: number): OfferedMove[] {
  const place = placeOf(reader, id);
  const isBuilt = isIndoors(place);
  const things = isBuilt ? [...place.things].filter(([, text], i, all) => text !== all[i - 1]?.[1]) : [];
  const carried = carriedBy(reader, id).filter(({ area }) => area.owner === (place.owner ?? THE_TOWN));
  const atHand: OfferedMove[] = [
    ...lyingHere(reader, id).map(({ name }) => ({
      label: `Take the ${name}`,
      line: `take ${name}`,
      group: "item" as const,
    })),
    ...verbMoves(reader, id, place),
    ...things.map(([name]) => ({ label: `Look at the ${name}`, line: `look ${name}`, group: "thing" as const })),
    ...carried.map(({ name }) => ({ label: `Look at your ${name}`, line: `look ${name}`, group: "item" as const })),
  ];
  const hasQuests = isBuilt && areaAt(reader, place).town.section(QUESTS).size > 0;
  return [
    ...(hasQuests ? [{ label: "Hint", line: "quests", leads: true }] : []),
    ...atHand.map((move) => ({ ...move, ...builtIn(reader, place) })),
  ];
}
