/** What a verb or a script does. It reaches only the actor, and only this area's items, flags and places. */
import type { Turn } from "../../core/module.ts";
import { findPlace, placeOf } from "../../core/places.ts";
import { CENTRE, type Effects } from "../../core/town.ts";
import { inWordsOf, nameInFile, thingInWords, type Area } from "../places/areas.ts";
import { progressIn, updateProgress } from "../places/progress.ts";
import { moveTo } from "../places/walk.ts";
import { ITEMS } from "../town-files/sections.ts";
import { moveItem } from "./items.ts";
import { advanceQuests } from "./quests.ts";

export function takeEffect(turn: Turn, area: Area, { say, take, give, set, go }: Effects): void {
  const [{ me }, { owner, town }] = [turn, area];
  const { carried, flags } = progressIn(turn, me, owner);
  const [items, said] = [town.section(ITEMS), turn.lines.length];
  turn.reply(...inWordsOf(turn, owner, say));
  for (const name of new Set(take)) {
    if (!carried.includes(name) || give.includes(name)) continue;
    moveItem(turn, me, area, name, { place: null });
    turn.reply(`You part with ${thingInWords(turn, owner, name)}.`);
  }
  for (const name of new Set(give)) {
    if (!items.has(name) || carried.includes(name)) continue;
    // The verb may work only once, so what it gives must have somewhere to go back to.
    moveItem(turn, me, area, name, { isCarried: true, place: items.get(name)?.place ?? nameInFile(placeOf(turn, me)) });
    turn.reply(`You now have ${thingInWords(turn, owner, name)}.`);
  }
  const kept = flags.filter((flag) => !take.includes(flag) || set.includes(flag));
  const gained = [...new Set(set)].filter((flag) => !flags.includes(flag) && !items.has(flag));
  if (gained.length > 0 || kept.length < flags.length) updateProgress(turn, me, owner, { flags: [...kept, ...gained] });
  const placeId = go === undefined ? undefined : (town.places.get(go)?.id ?? (go === CENTRE ? go : undefined));
  const place = placeId === undefined ? undefined : findPlace(turn, placeId, me);
  if (place) moveTo(turn, place);
  advanceQuests(turn, area, gained);
  if (turn.lines.length === said) turn.reply("Nothing seems to happen.");
}
