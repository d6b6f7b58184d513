/** Lines that treat a townsperson as a player. */
import { wordsOf } from "../../../../shared/text.ts";
import { fitsACommand } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";
import { nameToType } from "../../commons/slots/townsfolk.ts";
import type { Rewording } from "../../commons/typing/rewordings.ts";
import { folkAtStart } from "./folk.ts";

const TALK = /^(tell|whisper|msg|message|note)$/;
const GIFT = /^(give|gift|hand|offer)$/;

export function meantForFolk(reader: WorldReader, line: string): Rewording | undefined {
  const [verb = "", ...words] = wordsOf(line);
  const first = folkAtStart(reader, words[0] === "to" ? words.slice(1) : words);
  if (TALK.test(verb) && first) return { line: `talk to the ${first.person.name} ${first.rest}` };
  if (GIFT.test(verb)) {
    const name = (first ?? folkAtStart(reader, words.slice(words.lastIndexOf("to") + 1)))?.person.name;
    if (name === undefined) return undefined;
    const instead = reader.meta.round
      ? `A word is welcome. Type: talk to ${nameToType(reader, name)}`
      : "The works take flowers and eggs. Type: donate";
    return { hint: `The ${name} is touched, but takes no goods. ${instead}` };
  }
  if (verb === "visit" && first) return { line: `go ${first.person.post.name}` };
  // A name of three words or more is no command.
  const alone = folkAtStart(reader, [verb, ...words]);
  return alone?.rest === "" && !fitsACommand(alone.person.name)
    ? { line: `talk to the ${alone.person.name}` }
    : undefined;
}
