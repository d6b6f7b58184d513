/** Plays a home.yaml as a visitor who tries everything. It runs no script. */
import type { CaseResult, HomeWalk } from "../../../shared/workshop/cases.ts";
import type { Code } from "../../../shared/workshop/days.ts";
import { FRONT_ROOM } from "../../world/commons/places/areas.ts";
import { ITEMS } from "../../world/commons/town-files/sections.ts";
import { CENTRE, TownFault, type Town, type Use, type Verb } from "../../world/core/town.ts";
import { faultIn } from "../../world/life/building/put-up.ts";
import { readHome } from "../../world/life/building/read-home.ts";
import { HOME_FILE } from "../../world/life/building/records.ts";
import { FOLK } from "../../world/life/townsfolk/folk.ts";

/** A home can have more states than anybody could try. */
const MOST_MOVES = 5000;

interface Visitor {
  readonly room: string;
  /** Items and flags. */
  readonly has: ReadonlySet<string>;
  /** The items that they have ever had, which no longer lie where the file puts them. */
  readonly had: ReadonlySet<string>;
  readonly typed: readonly string[];
}

type Move = Partial<Verb> & { readonly line: string; readonly key?: string };

function usesAtHand(town: Town, { room, has }: Visitor): [string, Use][] {
  return [
    ...(town.places.get(room)?.uses ?? []),
    ...[...town.section(FOLK)].filter(([, { places }]) => places.includes(room)),
    ...[...town.section(ITEMS)].filter(([name]) => has.has(name)),
  ];
}

function* movesOf(town: Town, visitor: Visitor): Generator<Move> {
  const [{ room, has, had }, items] = [visitor, town.section(ITEMS)];
  for (const [name, { place }] of items)
    if (place === room && !had.has(name)) yield { line: `take ${name}`, give: [name] };
  for (const [name, { verbs }] of usesAtHand(town, visitor)) {
    for (const [word, first] of verbs) {
      const offered = word.replace(/^\S+ ?/, "");
      let verb: Verb | undefined = items.has(offered) && !has.has(offered) ? undefined : first;
      while (verb && !verb.needs.every((each) => has.has(each))) verb = verb.otherwise;
      if (verb && (verb.go || verb.take.some((each) => has.has(each)) || gainsOf(verb).some((each) => !has.has(each))))
        yield { ...verb, line: `${word} ${word.startsWith("give ") ? "to " : ""}${name}` };
    }
  }
  const { exits = [], doors = [] } = town.places.get(room) ?? {};
  const roomAt = (id: string) => [...town.places].find(([, place]) => place.id === id)?.[0] ?? CENTRE;
  for (const [line, to] of exits) yield { line, go: roomAt(to) };
  for (const [line, { to, key }] of doors) if (has.has(key)) yield { line, go: roomAt(to), key };
  yield { line: FRONT_ROOM, go: FRONT_ROOM };
}

const gainsOf = ({ give = [], set = [] }: Partial<Verb>) => [...give, ...set];

/** Whoever lands in the square can always come back. */
function after(from: Visitor, { line, take = [], give = [], set = [], go = from.room }: Move): Visitor {
  const has = new Set([...[...from.has].filter((name) => !take.includes(name)), ...give, ...set]);
  return {
    room: go === CENTRE ? FRONT_ROOM : go,
    has,
    had: new Set([...from.had, ...give]),
    typed: [...from.typed, line],
  };
}

/** What it may be a mistake to get too soon, since a verb does something else for those without it. */
function touchyIn(town: Town): Set<string> {
  const things = [...town.places.values()].flatMap(({ uses = [] }) => [...uses]);
  const touchy = new Set<string>();
  function matters(verb: Verb | undefined): boolean {
    if (!verb) return false;
    const hasOtherEffect = matters(verb.otherwise);
    if (hasOtherEffect) for (const name of verb.needs) touchy.add(name);
    return hasOtherEffect || verb.go !== undefined || gainsOf(verb).length > 0;
  }
  for (const [, { verbs }] of [...things, ...town.section(FOLK), ...town.section(ITEMS)]) verbs.forEach(matters);
  return touchy;
}

function walk(town: Town, script: string): HomeWalk {
  const [items, touchy] = [town.section(ITEMS), touchyIn(town)];
  const isLocked = (room: string) => town.places.get(room)?.isShutOff === true;
  const isHarmless = (move: Move) => !move.go && !move.take?.length && !gainsOf(move).some((name) => touchy.has(name));
  let solution: readonly string[] | undefined, prize: string | undefined, scripted: string | undefined;
  const waiting: Visitor[] = [{ room: FRONT_ROOM, has: new Set(), had: new Set(), typed: [] }];
  const seen = new Set<string>();
  for (let from = waiting.shift(), tried = 0; from && tried < MOST_MOVES; from = waiting.shift()) {
    const { room, had } = from;
    scripted ??= usesAtHand(town, from).find(([, use]) => use.script?.toLowerCase() === script.toLowerCase())?.[0];
    // A harmless move need not be tried in every order with the others.
    const moves = [...movesOf(town, from)];
    const harmless = moves.find(isHarmless);
    for (const move of harmless ? [harmless] : moves) {
      tried++;
      const next = after(from, move);
      if (move.key && !items.get(move.key)?.place && isLocked(next.room)) solution ??= next.typed;
      if (isLocked(room)) prize ??= move.give?.find((name) => !had.has(name));
      const state = [next.room, [...next.has].sort(), [...next.had].sort()].join("\n");
      if (!seen.has(state)) waiting.push(next);
      seen.add(state);
    }
    // Whoever has found the most goes on first.
    waiting.sort((a, b) => b.has.size + b.had.size - a.has.size - a.had.size);
  }
  const locked = new Set([...town.places.values()].flatMap(({ id, isShutOff }) => (isShutOff ? [id] : [])));
  const doors = [...town.places.values()]
    .flatMap(({ doors: own = [] }) => [...own])
    .filter(([, { to }]) => locked.has(to))
    .map(([way, { key, otherwise }]) => ({ way, key, hasHint: otherwise !== undefined }));
  return { solution, prize, scripted, rooms: town.places.size, items: [...items.keys()], doors };
}

function homeAmong({ files }: Code): Town | TownFault {
  const [, text = ""] = Object.entries(files).find(([name]) => name.toLowerCase() === HOME_FILE) ?? [];
  try {
    return readHome(text, 1, "").town;
  } catch (error) {
    if (error instanceof TownFault) return error;
    throw error;
  }
}

export function walkHome(code: Code): CaseResult {
  const home = homeAmong(code);
  const outcome = home instanceof TownFault ? { error: faultIn(HOME_FILE, home) } : { home: walk(home, code.entry) };
  return { days: [], printed: "", ...outcome };
}

/** What a script there may give, and where it may send a visitor. */
export function namesInHome(code: Code): { items: string[]; places: string[] } {
  const home = homeAmong(code);
  if (home instanceof TownFault) return { items: [], places: [FRONT_ROOM, CENTRE] };
  return { items: [...home.section(ITEMS).keys()], places: [...home.places.keys(), CENTRE] };
}
