/** What stands in front of the commands: `again`, semicolons and aliases, and then each command's wording. */
import { tooLong } from "../../../../shared/line-length.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { runLine, type Line } from "../../core/line/run-line.ts";
import type { Action } from "../../core/module.ts";
import { INTERNAL_ERROR, runTurn, type Outcome } from "../../core/run-turn.ts";
import type { World } from "../../core/world.ts";
import { expanded } from "./aliases.ts";
import { clausesOf, MOST_PARTS, partsOf, SEMICOLON } from "./chain.ts";
import { questionIn } from "./questions.ts";
import { mayHoldSecret } from "./secrets.ts";
import { SIGN } from "./signs.ts";
import { isMisread, playSigned, reread, type Seat } from "./understand.ts";

/** A connection's memory of its last line, which is never stored. */
export interface Typist {
  lastLine: string | undefined;
}

export interface TypedLine extends Pick<Line, "line" | "day"> {
  readonly typist: Typist;
}

export interface Played extends Outcome {
  /** The command that led to `dialog`, as it must be run after a yes. */
  readonly asked?: string;
  /** How many commands it ran, if that was several. */
  readonly parts?: number;
}

const AGAIN = /^\s*(?:!!?|(?:please )?(?:do (?:it|that) )?again(?:,? please)?[.!]?)\s*$/i;

class SeatInWorld implements Seat {
  readonly world: World;
  readonly id: number;
  readonly #nowMs: number;

  constructor(world: World, nowMs: number, id: number) {
    this.world = world;
    this.id = id;
    this.#nowMs = nowMs;
  }

  run(line: string, day?: number): Played {
    const outcome = runTurn(this.world, this.#nowMs, this.id, (turn) => runLine(turn, { line, day }));
    return outcome.dialog ? { ...outcome, asked: line } : outcome;
  }

  /** Reading a line happens outside any turn, so a fault there has no turn to catch it. */
  guard(step: () => Played): Played {
    try {
      return step();
    } catch (error) {
      this.world.reportFault(undefined, error);
      return this.refuse(INTERNAL_ERROR);
    }
  }

  refuse(refusal: Refusal): Played {
    return runTurn(this.world, this.#nowMs, this.id, () => {
      throw refusal;
    });
  }
}

function playPart(seat: Seat, part: string): Played {
  if (SIGN.test(part)) return playSigned(seat, part);
  const outcome = seat.run(part);
  return isMisread(outcome) ? reread(seat, part, outcome) : outcome;
}

/** Each part is a turn of its own, and their replies are joined. */
function playParts(seat: SeatInWorld, parts: readonly string[]): Played {
  if (parts.length > MOST_PARTS) {
    return seat.refuse(
      new Refusal("over_limit", `A line runs up to ${MOST_PARTS} commands, so none was run. Send fewer.`),
    );
  }
  // An alias with words added could otherwise say more than a line can.
  const overlong = parts.map(tooLong).find(Boolean);
  if (overlong) return seat.refuse(overlong);
  const played: Played[] = [];
  for (const part of parts) {
    const outcome = seat.guard(() => playPart(seat, part));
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
    parts: played.length,
  };
}

function playText(seat: SeatInWorld, line: string): Played {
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

function playLine(seat: SeatInWorld, { line, day, typist }: TypedLine): Played {
  // No tick falls between a line's parts, so only their own sleep can change the day, and one check serves them all.
  if (day !== undefined && day !== seat.world.clock.day) return seat.run(line, day);
  if (!AGAIN.test(line)) {
    if (line.trim() !== "") typist.lastLine = mayHoldSecret(line) ? undefined : line;
    return playText(seat, line);
  }
  if (typist.lastLine !== undefined) return playText(seat, typist.lastLine);
  return seat.refuse(new Refusal("not_found", "There is no line to repeat. Type a command, and then: again"));
}

/** Plays a line that a player typed, or an action of the server's own. */
export function play(world: World, nowMs: number, who: number | undefined, work: Action | TypedLine): Played {
  if (typeof work === "function") return runTurn(world, nowMs, who, work);
  if (who === undefined) return runTurn(world, nowMs, who, (turn) => runLine(turn, work));
  const seat = new SeatInWorld(world, nowMs, who);
  return seat.guard(() => playLine(seat, work));
}
