/** After an area has changed or been hidden: whoever has lost a place, an item or a quest is told, and can go on. */
import { counted } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { findPlace } from "../../core/places.ts";
import { CENTRE } from "../../core/town.ts";
import { areaOf, THE_TOWN } from "../places/areas.ts";
import { BY_BUILDER, forgetProgress, PUZZLERS, updateProgress, type Progress } from "../places/progress.ts";
import { ITEMS, QUESTS } from "../town-files/sections.ts";

/** What is gone is not named, since it may have been taken down for its name. */
function prune(turn: Turn, id: number, { owner, carried, moved, quests }: Progress): string[] {
  const town = areaOf(turn, owner)?.town;
  const kept = {
    carried: carried.filter((name) => town?.section(ITEMS).has(name)),
    moved: moved.filter(({ item: name, place }) => {
      const [item, lies] = [town?.section(ITEMS).get(name), town?.places.get(place ?? "")];
      // One that a new door has shut in goes back to its file's place, if it has one.
      return item && (place === null || (lies && !(lies.isShutOff && item.place)));
    }),
    quests: quests.filter((name) => town?.section(QUESTS).has(name)),
  };
  const [items, lostQuests] = [carried.length - kept.carried.length, quests.length - kept.quests.length];
  if (!town) forgetProgress(turn, id, owner);
  else if (items + lostQuests > 0 || kept.moved.length < moved.length) updateProgress(turn, id, owner, kept);
  const where = owner === THE_TOWN ? "The town" : "A home that you visited";
  const loss = (count: number, noun: string, command: string) =>
    count > 0 ? [`${where} has been rebuilt, and ${counted(count, noun)} of yours went with it. Type: ${command}`] : [];
  return [...loss(items, "item", "inventory"), ...loss(lostQuests, "quest", "quests")];
}

/** Returns what to tell them. With an `owner`, only that area's items and quests are looked at. */
export function settled(turn: Turn, id: number, owner?: number): string[] {
  const areas = PUZZLERS.of(turn, id).areas.filter((each) => each.owner === (owner ?? each.owner));
  const lines = areas.flatMap((progress) => prune(turn, id, progress));
  if (findPlace(turn, turn.player(id).room, id)) return lines;
  turn.updatePlayer(id, { room: CENTRE });
  return [`The place where you were is gone. You wake in the ${CENTRE}.`, ...lines];
}

/** Those who are signed out are seen to when they sign in. */
export function settle(turn: Turn, ids: Iterable<number>, owner?: number): void {
  for (const id of new Set(ids)) {
    const lines = turn.presence.has(id) ? settled(turn, id, owner) : [];
    if (lines.length > 0) turn.tell(id, "notice", lines);
  }
}

/** For a home that had these places before it changed. */
export function settleVisitors(turn: Turn, owner: number, placeIds: Iterable<string>): void {
  const inside = [...placeIds].flatMap((id) => [...turn.presence.in(id)]);
  settle(turn, [...inside, ...turn.indexed(BY_BUILDER, owner)], owner);
}
