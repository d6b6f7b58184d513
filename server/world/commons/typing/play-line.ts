/** What stands in front of the commands: `again`, semicolons and aliases, and then each command's wording. */
import { tooLong } from "../../../../shared/line-length.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { Actions } from "../../core/inputs/actions.ts";
import type { Seat } from "../../core/inputs/seat.ts";
import type { Outcome } from "../../core/run-turn.ts";
import { sceneOf } from "../../core/side-world.ts";
import { expanded } from "./aliases.ts";
import { clausesOf, MOST_PARTS, partsOf } from "./chain.ts";
import { questionIn } from "./questions.ts";
import { mayHoldSecret } from "./secrets.ts";
import { SIGN } from "./signs.ts";
import { SEMICOLON } from "./tidy.ts";
import { isMisread, playSigned, playUnderstood, reread } from "./understand.ts";

const AGAIN = /^\s*(?:!!?|(?:please )?(?:do (?:it|that) )?again(?:,? please)?[.!]?)\s*$/i;

/** Each part is a turn of its own, and their replies are joined. */
function playParts(seat: Seat, parts: readonly string[]): Outcome {
  if (parts.length > MOST_PARTS) {
    return seat.refuse(
      new Refusal("over_limit", `A line runs up to ${MOST_PARTS} commands, so none was run. Send fewer.`),
    );
  }
  // An alias with words added could otherwise say more than a line can.
  const overlong = parts.map(tooLong).find(Boolean);
  if (overlong) return seat.refuse(overlong);
  const played: Outcome[] = [];
  for (const part of parts) {
    const outcome = seat.guard(() => (SIGN.test(part) ? playSigned(seat, part) : playUnderstood(seat, part)));
    played.push(outcome);
    if (outcome.dialog || !seat.world.presence.has(seat.id)) break;
  }
  const last = played.at(-1) ?? seat.run("");
  const dropped = last.dialog && played.length < parts.length ? ["(The rest of that line will not be run.)"] : [];
  return {
    ...last,
    lines: [...played.flatMap(({ lines }) => lines), ...dropped],
    code: played.every(({ code }) => code) ? played[0]?.code : undefined,
    deliveries: played.flatMap(({ deliveries }) => deliveries),
    isVerbatim: played.some(({ isVerbatim }) => isVerbatim),
    parts: played.length,
  };
}

function playText(seat: Seat, line: string): Outcome {
  const { world, id } = seat;
  if (SEMICOLON.test(line) || SIGN.test(line)) {
    return playParts(
      seat,
      partsOf(world, id, line).flatMap((part) => expanded(world, id, part) ?? part),
    );
  }
  const outcome = seat.run(line);
  if (!isMisread(outcome)) return outcome;
  const alias = expanded(world, id, line);
  if (alias) return playParts(seat, alias);
  const better = reread(seat, line, outcome);
  if (!isMisread(better) || mayHoldSecret(line) || questionIn(world, line)) return better;
  const clauses = clausesOf(world, id, line);
  return clauses.length > 0 ? playParts(seat, clauses) : better;
}

export function playLine(seat: Seat, { line, day }: Actions["line"]): Outcome {
  const { world, id } = seat;
  // No tick falls between a line's parts, so only their own sleep can change the day, and one check serves them all.
  if (day !== undefined && day !== sceneOf(world, id).clock.day) return seat.run(line, day);
  const stay = world.presence.stay(id);
  if (!AGAIN.test(line)) {
    if (stay && line.trim() !== "") stay.lastLine = mayHoldSecret(line) ? undefined : line;
    return playText(seat, line);
  }
  if (stay?.lastLine !== undefined) return playText(seat, stay.lastLine);
  return seat.refuse(new Refusal("not_found", "There is no line to repeat. Type a command, and then: again"));
}
