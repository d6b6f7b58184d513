/** Other players in view: their games, their deeds, and what they say of themselves and their hens. */
import type { Module } from "../../core/module.ts";
import { SIGHTS } from "../../commons/places/look.ts";
import { SOCIAL_TARGETS } from "../socials/targets.ts";
import { SEEN_DEEDS } from "./deeds.ts";
import { describeCommand, SUBJECTS } from "./describe.ts";
import { henAsTarget, henInTheMorning, hensOvernight, lookAtHen, NAME_HEN, PET } from "./favourite-hen.ts";
import { neighboursHoldings } from "./holdings.ts";
import { blankProfiles, lookAtPlayer, PROFILE_WRITINGS, PROFILES, SELF } from "./profile.ts";
import { WRITINGS } from "./public-text.ts";
import { SCRUB } from "./scrub.ts";

export const neighbours: Module = {
  name: "neighbours",
  title: "You and your neighbours",
  records: { player: PROFILES },
  commands: (setup) => [describeCommand(setup), NAME_HEN, PET, SCRUB],
  glossary: {
    neighbours: () => ["To see a player, type: look NAME, or: look me. For gestures, type: socials"],
    neighbors: () => ["Type: help neighbours"],
  },
  phrases: {
    "rename|call [my|the] chicken|hen TEXT": "name chicken TEXT",
    "cuddle|tickle|fuss chicken|hen": "pet chicken",
    "[set] desc|description|bio TEXT": "describe me TEXT",
    "who is NAME": "look NAME",
  },
  look: neighboursHoldings,
  morning: henInTheMorning,
  on: { nightfall: hensOvernight, erase: blankProfiles },
  onDeed: SEEN_DEEDS,
  adds: [
    SIGHTS.add(lookAtPlayer),
    SIGHTS.add(lookAtHen),
    SOCIAL_TARGETS.add(henAsTarget),
    SUBJECTS.add(SELF),
    WRITINGS.add(PROFILE_WRITINGS),
  ],
};
