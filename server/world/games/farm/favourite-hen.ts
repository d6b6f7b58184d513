/** A named hen. She is only description, and changes none of the farm's figures. */
import { hatch } from "../../../../shared/games/farm.ts";
import { nameKey } from "../../../../shared/names.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { capitalized } from "../../../../shared/text.ts";
import { isGameClosed } from "../../core/closed.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Turn, WorldReader, Module } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { townName } from "../../core/town.ts";
import { nth, nextOf } from "../../core/wording.ts";
import { notHere, placeWith, SIGHTS } from "../../commons/places/look.ts";
import { ownerNamed, isLookAround, nounIn } from "../../commons/places/nouns.ts";
import { SOCIAL_TARGETS, type Target } from "../../commons/slots/onlookers.ts";
import { asksToTakeDown, isTakingDown, publish, unquoted, PROFILES, mayRead } from "../../commons/talk/public-text.ts";
import { farmOf, FARMS } from "./records.ts";

const MOST_NAME = 24;

const A_HEN = /^(?:(?:my|the|a)\s+)?(?:favou?rite\s+)?(?:chicken|hen|chick|chook|bird)s?(?![^\s:,=.])[:,=.]?\s*/i;

const MORNINGS = [
  "is on the roof. Nobody saw her go up.",
  "has been through your accounts, and has questions.",
  "spent the night sitting on a doorknob. She has high hopes.",
  "saw the landlord to the gate, at speed.",
  "has found a worm, and would like that noted.",
  "is asleep in your left boot.",
  "crowed at dawn. She is not supposed to be able to.",
  "is staring at a wall. It seems to be going well.",
  "has had a dust bath, and so has everything near her.",
  "crossed the road in the night. She will not say why.",
  "has brought you a button.",
  "lost an argument with a bucket, and wants a rematch.",
  "is standing in the breakfast.",
  "has counted her chickens before they hatched.",
  "ate a corner of the rent book. It makes no difference.",
  "flew almost a yard this morning, and is resting.",
  "has been told which came first, and does not believe it.",
  "is following you about, in a supervisory role.",
  "has moved up the pecking order. You have moved down.",
  "dreamed that she was a goose, and is being difficult.",
  "has put all her eggs in one basket.",
  "has laid an egg in your hat, and is waiting for you to find out.",
  "was up early, and got the grub.",
] as const;

const PETTED = [
  "shuts her eyes and makes a noise like a small kettle.",
  "allows it.",
  "checks your hand for grubs, and is brave about the result.",
  "goes flat, like a warm hat.",
  "pecks your sleeve. It is meant kindly.",
  "leans in, and falls over.",
  "would like it understood that she did not ask for this, and that you may go on.",
];

const UNMOVED = ["She has seen better.", "She takes it as an offer of food.", "She will think it over."];

export function flockSize(reader: WorldReader, id: number): number {
  return isGameClosed(reader, "farm") ? 0 : (farmOf(reader, id)?.books.chickens ?? 0);
}

/** The name of a player's favourite hen, if they have a flock and the viewer may read it. */
export function henOf(reader: WorldReader, owner: number, viewer: number): string | undefined {
  const { hen } = PROFILES.of(reader, owner);
  return hen !== "" && flockSize(reader, owner) > 0 && mayRead(reader, viewer, owner) ? hen : undefined;
}

function requireFlock(turn: Turn): void {
  if (isGameClosed(turn, "farm")) throw new Refusal("switched_off", "The hens are away for this round. Type: help");
  if (flockSize(turn, turn.me) === 0)
    throw new Refusal("no_farm", "You have no chickens. For a flock, type: farm start");
}

function isCalled(hen: string | undefined, typed: string): boolean {
  return hen !== undefined && nameKey(townName(hen)) === nameKey(townName(typed));
}

const NAME_HEN: Command = {
  name: "name",
  usage: ["name chicken TEXT"],
  help: "Name your favourite hen. She turns up in the mornings, and is the last to be sold",
  details: [`The name is public, and holds ${MOST_NAME} characters. To take it back, type: name chicken nothing`],
  destroys: isTakingDown,
  run(turn, { text }) {
    const { me } = turn;
    const hen = unquoted(text.replace(A_HEN, "").replace(/(?<=[^.])\.$/, ""));
    if (!A_HEN.test(text) || !/[\p{L}\p{N}\p{S}]/u.test(hen)) throw badUsage("name chicken Henrietta");
    if (asksToTakeDown(hen)) {
      PROFILES.update(turn, me, { hen: "" });
      return turn.reply("She goes back to being a chicken, and takes it well.");
    }
    requireFlock(turn);
    publish(turn, "names a hen", hen, MOST_NAME);
    PROFILES.update(turn, me, { hen });
    turn.reply(`Your best hen is called ${hen}. She does not come when called, but she knows. Try: pet chicken`);
    turn.deed({ name: "name hen", player: me });
  },
};

/** An animal of the town's has verbs of its own, where it is. */
function noHen(turn: Turn, noun: string): Refusal {
  const there = placeWith(turn, noun);
  if (there && there.id !== placeOf(turn, turn.me).id) return notHere(turn, noun);
  return new Refusal("not_found", "That does not care to be petted. Your hens do. Type: pet chicken");
}

const PET: Command = {
  name: "pet",
  aliases: ["stroke", "pat"],
  usage: ["pet chicken", "pet NAME"],
  help: "Make a fuss of your hen, or of a neighbour's",
  run(turn, { text }) {
    const { me } = turn;
    const isOwn = text === "" || A_HEN.test(text) || isCalled(henOf(turn, me, me), text.replace(/[.!]$/, ""));
    const owner = isOwn ? me : ownerNamed(turn, text);
    if (owner === undefined) throw noHen(turn, nounIn(text));
    if (owner === me) requireFlock(turn);
    const name = turn.name(owner);
    if (flockSize(turn, owner) === 0) throw new Refusal("not_found", `${name} has no hen to pet. Try: wave ${name}`);
    const hen = henOf(turn, owner, me);
    const subject = owner === me ? (hen ?? "the nearest hen") : `${name}'s hen${hen ? ` "${hen}"` : ""}`;
    turn.reply(`${owner === me ? capitalized(subject) : subject} ${nextOf(turn, PETTED)}`);
    if (owner === me && !hen) turn.reply("She could do with a name. Type: name chicken Henrietta");
    turn.deed({ name: "pet", player: me, ...(owner !== me && { other: owner }) });
  },
};

function henInTheMorning(reader: WorldReader, id: number): string[] {
  const hen = henOf(reader, id, id);
  return hen ? [`${hen} ${nth(MORNINGS, reader.clock.dawns + 7 * id)}`] : [];
}

function lookAtHen(turn: Turn, noun: string, typed: string): string[] | undefined {
  if (isLookAround(noun)) return undefined;
  return isCalled(henOf(turn, turn.me, turn.me), typed) ? henInTheMorning(turn, turn.me) : undefined;
}

/** Others hear only of "a hen", since her name is a student's own text. */
function henAsTarget(turn: Turn, noun: string): Target | undefined {
  const { me } = turn;
  const isMeant = noun.replace(A_HEN, "") === "" || isCalled(henOf(turn, me, me), noun);
  return isMeant && flockSize(turn, me) > 0 ? { name: "a hen", reaction: nextOf(turn, UNMOVED) } : undefined;
}

function henOvernight(turn: Turn, id: number, hen: string): string | undefined {
  // The farm's nightfall has run, but `all` shows the records from before this turn.
  const [before, after] = [turn.all(FARMS).get(id)?.farm?.books, farmOf(turn, id)?.books];
  if (!before || before.chickens === 0 || before.day === after?.day) return undefined;
  if (!after) return `${hen} leaves under your coat. She will be there when you open another farm.`;
  const kept = after.chickens - hatch(before.eggs, turn.rules);
  if (kept >= before.chickens) return undefined;
  if (kept > 0) return `${hen} hid in the rain barrel while the others were sold.`;
  const heir = after.chickens > 0 ? "A chick inherits the name." : "Your next hen will carry the name.";
  return `${hen} was the last to be sold, and did not look back. ${heir}`;
}

/** What became of each signed-in player's hen, on a night when chickens were sold. */
function hensOvernight(turn: Turn): Map<number, string[]> {
  const reports = new Map<number, string[]>();
  for (const id of turn.presence.ids()) {
    const { hen } = PROFILES.of(turn, id);
    const line = hen && henOvernight(turn, id, hen);
    if (line) reports.set(id, [line]);
  }
  return reports;
}

/** A module of her own, since her commands are listed with the neighbours' and outlast a round that closes the farm. */
export const favouriteHen: Module = {
  name: "favourite hen",
  topic: "neighbours",
  commands: [NAME_HEN, PET],
  phrases: {
    "rename|call [my|the] chicken|hen TEXT": "name chicken TEXT",
    "cuddle|tickle|fuss chicken|hen": "pet chicken",
  },
  morning: (reader, id) => (farmOf(reader, id)?.isShut ? [] : henInTheMorning(reader, id)),
  on: { nightfall: hensOvernight },
  adds: [SIGHTS.add(lookAtHen), SOCIAL_TARGETS.add(henAsTarget)],
};
