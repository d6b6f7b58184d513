import type { GameAssignment } from "../assignments.ts";
import { LANDSCAPER } from "./landscaper.ts";
import type { Rulebook } from "./referee.ts";
import { ZUCKERVILLE } from "./zuckerville/index.ts";

export const RULEBOOKS: Readonly<Record<GameAssignment, Rulebook>> = {
  zuckerville: ZUCKERVILLE,
  landscaper: LANDSCAPER,
};
