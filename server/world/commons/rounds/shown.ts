/** Whose standings the projector shows, and the teacher's command that chooses them. */
import { parseCount } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import type { RecordOf } from "../../core/records/table.ts";
import { logDeed } from "../log/log.ts";
import { requireGame, requireKept } from "../scores/history.ts";
import { latestRound } from "../scores/standings.ts";
import { isOver, lastFinishedRound } from "../scores/terms.ts";
import { ROUNDS } from "./records.ts";

type Shown = NonNullable<RecordOf<typeof ROUNDS>["shown"]>;

const FORMS = ["board latest", "board round N", "board all", "board debrief", "board debrief N"];

export function shownOnBoard(reader: WorldReader): Shown {
  return ROUNDS.of(reader).shown ?? { round: latestRound(reader), isDebrief: false };
}

function describe({ round, isDebrief }: Shown): string {
  if (round === null) return "the all-time lists";
  return isDebrief ? `the debrief of round ${round}` : `round ${round}`;
}

/** The round that `typed` names. */
export function roundNumbered(reader: WorldReader, typed: string | undefined, example: string): number {
  const { roundsStarted } = reader.meta;
  const round = parseCount(typed, example);
  if (round > roundsStarted) {
    const advice = roundsStarted > 0 ? "For the latest, type: top" : "A teacher starts one by typing: round start 10";
    throw new Refusal("not_found", `This town has had ${counted(roundsStarted, "round")}. ${advice}`);
  }
  requireKept(reader, round);
  return round;
}

/** The finished round that `typed` names, or else the last one. */
export function roundToDebrief(reader: WorldReader, typed: string | undefined, example: string): number {
  const round =
    typed === undefined
      ? (reader.meta.round?.number ?? lastFinishedRound(reader))
      : roundNumbered(reader, typed, example);
  if (round === undefined) throw new Refusal("no_round", "A debrief follows a round, and this town has had none yet.");
  requireGame(reader, round);
  if (isOver(reader, round)) return round;
  throw new Refusal("round_running", `Round ${round} is still running. Its debrief opens when it ends.`);
}

function choice(turn: Turn, [what, ...rest]: readonly string[]): Shown | null {
  const [number, extra] = what === "debrief" && rest[0] === "round" ? rest.slice(1) : rest;
  if (extra !== undefined) throw badUsage(...FORMS);
  if (what === "debrief") return { round: roundToDebrief(turn, number, "board debrief 1"), isDebrief: true };
  if (what === "round") return { round: roundNumbered(turn, number, "board round 1"), isDebrief: false };
  if (what === "all" && (number ?? "time") === "time") return { round: null, isDebrief: false };
  if (what === "latest" && (number ?? "round") === "round") return null;
  throw badUsage(...FORMS);
}

export const BOARD_COMMAND: Command = {
  name: "board",
  usage: ["board", ...FORMS],
  help: "Choose what the projector shows",
  details: ["When a round starts or ends, the board goes back to the latest one."],
  teacher: true,
  run(turn, { words }) {
    if (words.length > 0) {
      ROUNDS.update(turn, { shown: choice(turn, words), showsTournament: false });
      logDeed(turn, "teachers", `put ${describe(shownOnBoard(turn))} on the board`);
    }
    turn.reply(`The board shows ${ROUNDS.of(turn).showsTournament ? "the tournament" : describe(shownOnBoard(turn))}.`);
  },
};
