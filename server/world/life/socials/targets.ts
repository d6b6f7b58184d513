/** Whom or what a social is aimed at. */
import { Refusal } from "../../../../shared/refusal.ts";
import { quoted, wordsOf } from "../../../../shared/text.ts";
import { findPlayer } from "../../core/line/arguments.ts";
import type { Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { thingInWords } from "../../commons/places/areas.ts";
import { nameFor } from "../../commons/places/nouns.ts";
import { SOCIAL_TARGETS, type Target } from "../../commons/slots/onlookers.ts";

const LEAD_IN = /^(?:(?:hello|hi|goodbye|bye|back|you)\s+)?(?:(?:at|to|with|for|on|about)\s+)?/i;
const NOBODY_IN_PARTICULAR = /^(everybody|everyone|all|you|me|myself|hello|hi|goodbye|bye|back|around|please|)$/;

function thingCalled(turn: Turn, noun: string, social: string): Target | undefined {
  for (const find of turn.blueprint.all(SOCIAL_TARGETS)) {
    const target = find(turn, noun, social);
    if (target) return target;
  }
  const { things, owner } = placeOf(turn, turn.me);
  const thing = nameFor(noun, things.keys());
  return thing === undefined ? undefined : { name: thingInWords(turn, owner, thing) };
}

/** A player's id, a thing, or undefined for nobody in particular. */
export function targetOf(turn: Turn, social: string, text: string): number | Target | undefined {
  const bare = text.replace(/[.!?]+$/, "");
  const aimed = bare.replace(LEAD_IN, "");
  const noun = wordsOf(aimed)
    .join(" ")
    .replace(/^(the|my|an?) /, "");
  // The last form is for "thank Bob for the seeds".
  const player = [text, bare, aimed, aimed.replace(/\s.*/, "")]
    .map((each) => findPlayer(turn, each))
    .find((id) => id !== undefined);
  if (player !== undefined && !/^the\s/i.test(aimed)) return player === turn.me ? undefined : player;
  if (NOBODY_IN_PARTICULAR.test(noun)) return undefined;
  const thing = thingCalled(turn, noun, social);
  if (thing) return thing;
  throw new Refusal("not_found", `You see no ${quoted(noun)} here. Type: ${social} NAME, or for names: who`);
}
