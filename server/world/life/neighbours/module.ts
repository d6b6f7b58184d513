/** Other players in view: their games, and what they say of themselves. */
import type { Module } from "../../core/module.ts";
import { SIGHTS } from "../../commons/places/look.ts";
import { WRITINGS, PROFILES } from "../../commons/talk/public-text.ts";
import { describeCommand } from "./describe.ts";
import { neighboursHoldings } from "./holdings.ts";
import { blankProfiles, lookAtPlayer, PROFILE_WRITINGS } from "./profile.ts";
import { SCRUB } from "./scrub.ts";

export const neighbours: Module = {
  name: "neighbours",
  title: "You and your neighbours",
  records: { player: PROFILES },
  commands: (setup) => [describeCommand(setup), SCRUB],
  glossary: {
    neighbours: () => ["To see a player, type: look NAME, or: look me. For gestures, type: socials"],
    neighbors: () => ["Type: help neighbours"],
  },
  phrases: { "[set] desc|description|bio TEXT": "describe me TEXT", "who is NAME": "look NAME" },
  look: neighboursHoldings,
  on: { erase: (turn, id) => blankProfiles(turn, id, "removed") },
  onDeed: { rename: (turn, { player }) => blankProfiles(turn, player, "renamed") },
  adds: [SIGHTS.add(lookAtPlayer), WRITINGS.add(PROFILE_WRITINGS)],
};
