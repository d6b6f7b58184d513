/** The runaway hen: a chase that one player can win by stamina, and friends by standing in the right places. */
import { Refusal } from "../../../../shared/refusal.ts";
import { inWords, listed } from "../../../../shared/text.ts";
import type { Module, Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import type { Place } from "../../core/town.ts";
import { nth } from "../../core/wording.ts";
import { SIGHTS } from "../../commons/places/look.ts";
import { DESTINATIONS } from "../../commons/places/walk.ts";
import { CONDITIONS, grab, noHen, wayToHen } from "./chase.ts";
import { HEN, henName, whereIsHen } from "./records.ts";
import { comeOrGo, goHome, unwatchedExits, wander, WANDER_TICKS } from "./roaming.ts";

const BIRDS = new Set("hen hens chicken chickens chook bird her it".split(" "));
const FILLER = new Set("a after at for loose runaway that the".split(" "));

/** The words that are left once her name, "the", "runaway" and the like are dropped. */
function wordsBesidesHenName(turn: Turn, words: readonly string[]): string[] {
  const name = henName(turn).toLowerCase().split(" ");
  return words.filter((word) => !FILLER.has(word) && !name.includes(word));
}

function outlook(turn: Turn, place: Place): string {
  const open = unwatchedExits(turn, place).map(({ to }) => `the ${to.name}`);
  if (open.length > 2) return `She has ${inWords(open.length)} ways out.`;
  return open.length === 0 ? "Every way out is watched." : `Nobody is watching ${listed(open, "or")}.`;
}

/** A plain "hen" may mean one of the player's own, so it means her only in her place or away from the coop. */
function sightOfHen(turn: Turn, noun: string): readonly string[] | undefined {
  const place = whereIsHen(turn);
  if (!place) return noun === "runaway hen" ? [noHen(turn)] : undefined;
  const here = placeOf(turn, turn.me);
  const name = henName(turn);
  const isNamed = /^runaway( hen| chicken)?$/.test(noun) || (noun === name.toLowerCase() && !turn.idOf(noun));
  const isMeant = here.id === place.id ? /^(hen|chicken|bird)$/.test(noun) : noun === "hen" && here.id !== "coop";
  if (!isNamed && !isMeant) return undefined;
  if (here.id !== place.id) return [wayToHen(turn, place)];
  return [
    `${name} is small, brown and two moves ahead of you. ${nth(CONDITIONS, HEN.of(turn).bolts)}`,
    `${outlook(turn, place)} Type: catch hen`,
  ];
}

export const hen: Module = {
  name: "hen",
  topic: "happenings",
  title: "Happenings",
  records: { world: HEN },
  commands: [
    {
      name: "catch",
      aliases: ["grab", "chase", "corner"],
      usage: ["catch hen"],
      help: "Grab at the runaway hen, when one is out",
      details: [
        "She bolts for a next place where nobody stands, so friends can corner her. All who helped share the credit.",
        `She tires after ${CONDITIONS.length - 1} bolts. Left alone, she wanders on every ${WANDER_TICKS} ticks.`,
      ],
      run(turn, { words }) {
        if (wordsBesidesHenName(turn, words).every((word) => BIRDS.has(word))) return grab(turn);
        throw new Refusal("bad_usage", "Only a runaway hen needs catching here. Type: catch hen");
      },
    },
  ],
  phrases: {
    "get|take [runaway] hen": "catch hen",
    "seize|trap|capture|nab|tackle|pick_up [runaway] hen|chicken|her": "catch hen",
    "where_is|where_did|find|follow [runaway] hen [go]": "look runaway hen",
  },
  glossary: { hen: () => ["Every few days a hen gets out of the coop. For the chase, type: help catch"] },
  look(turn, place) {
    if (whereIsHen(turn)?.id !== place.id) return undefined;
    return { lines: [`${henName(turn)}, the runaway hen, is here! ${outlook(turn, place)} Type: catch hen`] };
  },
  moves(reader, id) {
    const place = whereIsHen(reader);
    if (!place || reader.meta.paused) return [];
    const isHere = reader.player(id).room === place.id;
    return [
      isHere ? { label: "Catch the hen", line: "catch hen" } : { label: "After the hen", line: `go ${place.name}` },
    ];
  },
  on: {
    tick: wander,
    afterDawn: comeOrGo,
    roundStart(turn) {
      if (whereIsHen(turn)) goHome(turn);
    },
    erase(turn, id) {
      const { helpers } = HEN.of(turn);
      if (helpers.includes(id)) HEN.update(turn, { helpers: helpers.filter((each) => each !== id) });
    },
  },
  adds: [
    SIGHTS.add(sightOfHen),
    DESTINATIONS.add((turn, noun) =>
      /^(runaway )?hen$/.test(noun) || noun === henName(turn).toLowerCase() ? whereIsHen(turn) : undefined,
    ),
  ],
};
