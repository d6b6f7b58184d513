/** Finding homes that are worth a visit, and the vote. */
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, listed } from "../../../../shared/text.ts";
import { isHeardBy } from "../../core/crowd.ts";
import type { Memory, OfferedMove, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { story, who } from "../../core/story.ts";
import { CENTRE } from "../../core/town.ts";
import { notify } from "../../commons/news/mail.ts";
import { ownerNamed } from "../../commons/places/nouns.ts";
import { ownerOf } from "../homes/home.ts";
import { isShown } from "./houses.ts";
import { ADMIRATIONS, BY_ADMIRED, HOUSES } from "./records.ts";

const ON_A_LIST = 5;

/** The homes that each player was last shown, which are buttons until they walk on. */
const TOURED: Memory<Map<number, readonly number[]>> = () => new Map();

function admirersOf(reader: WorldReader, owner: number): number[] {
  const all = [...reader.indexed(BY_ADMIRED, owner)].flatMap((key) => reader.find(ADMIRATIONS, key)?.from ?? []);
  return all.filter((id) => !reader.account(id).banned);
}

/** It is made of counts, so it holds none of a builder's words. */
export function tour(turn: Turn): void {
  const homes = [...turn.all(HOUSES)]
    .filter(([owner, { size }]) => size.rooms + size.things > 0 && isShown(turn, owner, turn.me))
    .map(([owner, { size, grewMs }]) => ({ owner, size, grewMs, votes: admirersOf(turn, owner).length }))
    .toSorted((a, b) => b.grewMs - a.grewMs || b.owner - a.owner);
  const liked = homes
    .filter(({ votes }) => votes > 0)
    .toSorted((a, b) => b.votes - a.votes)
    .slice(0, ON_A_LIST);
  const fresh = homes.filter((home) => !liked.includes(home)).slice(0, ON_A_LIST);
  function row({ owner, size: { rooms, things, quests }, votes }: (typeof homes)[number]): string {
    const parts = [
      [rooms + 1, "room"],
      [things - quests, "thing"],
      [quests, "quest"],
      [votes, "admirer"],
    ] as const;
    return `  ${turn.name(owner)}: ${listed(parts.flatMap(([count, noun]) => (count > 0 ? [counted(count, noun)] : [])))}.`;
  }
  if (liked.length > 0) turn.reply("Well liked:", ...liked.map(row));
  if (fresh.length > 0) turn.reply("New:", ...fresh.map(row));
  const others = [...liked, ...fresh].flatMap(({ owner }) => (owner === turn.me ? [] : [owner]));
  turn.onCommit(() => turn.recall(TOURED).set(turn.me, others));
  if (others[0]) turn.reply(`Type: visit ${turn.name(others[0])}. If you like what you find, type: admire`);
  else if (homes.length > 0) turn.reply("Nobody else has built yet.");
  else turn.reply("There is no home to tour just now. To build yours, type: help building");
}

export function endTour(turn: Turn): void {
  const { me } = turn;
  turn.onCommit(() => turn.recall(TOURED).delete(me));
}

export function tourMoves(reader: WorldReader, id: number): OfferedMove[] {
  const { owner, id: here } = placeOf(reader, id);
  const toured = (reader.recall(TOURED).get(id) ?? []).filter((each) => each !== owner && isShown(reader, each, id));
  const isAtHome = ownerOf(here) !== undefined;
  const mayTour = (isAtHome || here === CENTRE) && !reader.meta.round;
  return [
    ...toured.map((each) => ({ label: `Visit ${reader.name(each)}`, line: `visit ${reader.name(each)}`, leads: true })),
    ...(owner && mayAdmire(reader, id, owner) ? [{ label: "Admire this home", line: "admire", leads: true }] : []),
    ...(mayTour ? [{ label: "Tour the homes", line: "tour", leads: isAtHome }] : []),
  ];
}

function mayAdmire(reader: WorldReader, id: number, owner: number): boolean {
  return owner !== id && !admirersOf(reader, owner).includes(id);
}

export function admire(turn: Turn, text: string): void {
  const { me } = turn;
  const owner = ownerOf(placeOf(turn, me).id);
  const named = ownerNamed(turn, text);
  const isAboutHome = named === undefined ? /^((this|the) )?(home|house|here|it|)$/i.test(text) : named === owner;
  if (owner === undefined || !isAboutHome) {
    const instead = named === undefined ? "tour" : `visit ${turn.name(named)}`;
    throw new Refusal("not_found", `A home is admired from inside. Type: ${instead}`);
  }
  if (owner === me) throw new Refusal("not_allowed", "You do, and it does not count. To see other homes, type: tour");
  if (!mayAdmire(turn, me, owner))
    throw new Refusal("not_allowed", "You have admired this home already. For others, type: tour");
  turn.append(ADMIRATIONS, { from: me, owner });
  turn.reply(`You admire ${turn.name(owner)}'s home. That counts towards its place in: tour`);
  if (isHeardBy(turn, me, owner)) notify(turn, owner, "notice", [story`${who(turn, me)} admires your home.`]);
  turn.deed({ name: "admire", player: me, other: owner });
}
