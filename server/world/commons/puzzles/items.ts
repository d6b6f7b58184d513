/** Items: where each is for one player, and taking, dropping and giving them. */
import { Refusal } from "../../../../shared/refusal.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import { isHeardBy } from "../../core/crowd.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import {
  areaAt,
  areaShown,
  inWordsOf,
  isShown,
  nameInFile,
  THE_TOWN,
  thingInWords,
  type Area,
} from "../places/areas.ts";
import { isSameNoun, nounIn, oneCalled } from "../places/nouns.ts";
import { progressIn, PUZZLERS, updateProgress } from "../places/progress.ts";
import { ITEMS, type Item } from "../town-files/sections.ts";

export interface Found {
  readonly name: string;
  readonly item: Item;
  readonly area: Area;
}

export function lyingHere(reader: WorldReader, id: number): Found[] {
  const place = placeOf(reader, id);
  const [area, here] = [areaAt(reader, place), nameInFile(place)];
  const { carried, moved } = progressIn(reader, id, area.owner);
  const found: Found[] = [];
  for (const [name, item] of area.town.section(ITEMS)) {
    const { place: lies } = moved.find((each) => each.item === name) ?? item;
    if (lies === here && !carried.includes(name)) found.push({ name, item, area });
  }
  return found;
}

/** Those of the area that the player is in come first. */
export function carriedBy(reader: WorldReader, id: number): Found[] {
  const found = PUZZLERS.of(reader, id).areas.flatMap(({ owner, carried }) => {
    const area = carried.length > 0 ? areaShown(reader, owner, id) : undefined;
    return carried.flatMap((name) => {
      const item = area?.town.section(ITEMS).get(name);
      return area && item ? [{ name, item, area }] : [];
    });
  });
  const here = placeOf(reader, id).owner ?? THE_TOWN;
  return found.toSorted((a, b) => Number(b.area.owner === here) - Number(a.area.owner === here));
}

const itemCalled = (items: readonly Found[], noun: string) => oneCalled(noun, items, ({ name }) => name);

/** `place` is a name in the file, or null once it is used up. Without it, the item keeps the place where it last lay. */
export function moveItem(
  turn: Turn,
  id: number,
  { owner }: Area,
  item: string,
  { isCarried = false, place }: { isCarried?: boolean; place?: string | null | undefined },
): void {
  const { carried, moved } = progressIn(turn, id, owner);
  updateProgress(turn, id, owner, {
    carried: [...carried.filter((each) => each !== item), ...(isCarried ? [item] : [])],
    moved: place === undefined ? moved : [...moved.filter((each) => each.item !== item), { item, place }],
  });
}

const inWords = (reader: WorldReader, items: readonly Found[]) =>
  listed(items.map(({ area, name }) => thingInWords(reader, area.owner, name)));

export function carryingLines(reader: WorldReader, id: number): string[] {
  const carried = carriedBy(reader, id);
  return carried.length > 0 ? [`You are carrying ${inWords(reader, carried)}.`] : [];
}

export function lyingLines(turn: Turn): string[] {
  const lying = lyingHere(turn, turn.me);
  return lying[0] ? [`You see ${inWords(turn, lying)}. Type: take ${lying[0].name}`] : [];
}

/** Part of an item's name is enough, unless the place has a thing of that very name. */
export function lookAtItem(turn: Turn, noun: string): string[] | undefined {
  const lying = lyingHere(turn, turn.me);
  const found = itemCalled([...lying, ...carriedBy(turn, turn.me)], noun);
  if (!found || (!isSameNoun(noun, found.name) && placeOf(turn, turn.me).things.has(noun))) return undefined;
  const { area, item, name } = found;
  return [
    ...inWordsOf(turn, area.owner, [item.description]),
    ...(lying.includes(found) ? [`To have it, type: take ${name}`] : []),
  ];
}

function chosen(items: readonly Found[], text: string): readonly Found[] {
  const noun = nounIn(text.replace(/^up\s|\sup$|\s(from|off|out of)\s.*/i, ""));
  const found = itemCalled(items, noun);
  return found ? [found] : /^(all|everything)$/.test(noun) || (items.length === 1 && /^(it|)$/.test(noun)) ? items : [];
}

export function take(turn: Turn, text: string): void {
  const lying = lyingHere(turn, turn.me);
  const taken = chosen(lying, text);
  if (taken.length === 0) {
    const held = itemCalled(carriedBy(turn, turn.me), nounIn(text));
    if (held) throw new Refusal("not_allowed", `You have ${inWords(turn, [held])} already. Type: inventory`);
    const advice = lying[0] ? `Type: take ${lying[0].name}` : "For what you have, type: inventory";
    throw new Refusal("not_found", `${lying[0] ? "That cannot" : "Nothing here can"} be picked up. ${advice}`);
  }
  for (const { area, name } of taken) moveItem(turn, turn.me, area, name, { isCarried: true });
  turn.reply(`You take ${inWords(turn, taken)}.`);
}

export function drop(turn: Turn, text: string): void {
  const dropped = chosen(carriedBy(turn, turn.me), text);
  if (dropped.length === 0) {
    if (text === "") throw badUsage("drop ITEM");
    throw new Refusal(
      "not_found",
      `You are carrying no ${quoted(nounIn(text))}. Type: inventory. To part with goods: help trade`,
    );
  }
  const here = placeOf(turn, turn.me);
  for (const { area, name } of dropped) {
    const { places } = area.town;
    // A key that was left behind its own door could never be fetched.
    const stays = places.get(nameInFile(here))?.id === here.id && !here.isShutOff;
    moveItem(turn, turn.me, area, name, stays ? { place: nameInFile(here) } : {});
    turn.reply(
      `You drop ${thingInWords(turn, area.owner, name)}.${stays ? "" : " It finds its way back to where it came from."}`,
    );
  }
}

/** The giver's own copy can be found again, so that a kindness leaves nobody stuck. */
export function handOver(turn: Turn, { area, name }: Found, to: number): void {
  const [{ me }, { owner }] = [turn, area];
  const [them, item] = [turn.name(to), thingInWords(turn, owner, name)];
  if (!turn.presence.in(turn.player(me).room).has(to))
    throw new Refusal("not_allowed", `${them} is not here. Type: where is ${them}`);
  if (progressIn(turn, to, owner).carried.includes(name)) throw new Refusal("not_allowed", `${them} has one already.`);
  if (!isShown(turn, owner, to) || !isHeardBy(turn, me, to) || !turn.spend("dealing")) {
    throw new Refusal("not_allowed", `${them} cannot take that just now.`);
  }
  moveItem(turn, me, area, name, {});
  moveItem(turn, to, area, name, { isCarried: true });
  turn.reply(`You give ${them} ${item}.`);
  turn.tell(to, "trade", [`${turn.name(me)} gave you ${item}. Type: inventory`]);
}
