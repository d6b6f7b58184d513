/** `run FILE`: a student plays their own program. The sandbox repeats itself exactly, so each line runs it again. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { HandRequest, HandResult } from "../../../../shared/workshop/cases.ts";
import type { Code } from "../../../../shared/workshop/days.ts";
import { hasDay } from "../../../../shared/workshop/names.ts";
import type { Command, TaskKind, Turn, WorldReader } from "../../core/module.ts";
import type { View } from "../../core/view.ts";
import { fileMeant } from "../../commons/files/files.ts";
import { requireProgram } from "../farmhand/code.ts";
import { barred, faultLine, printedLines, safeFault } from "../farmhand/words.ts";
import { codeFor } from "./choosing.ts";
import { RUN_CASE } from "./marking.ts";

const MOST = { typed: 500, printed: 100 };
const HOW_TO_LEAVE = "To come back to town, type only a dot.";
/** An editor's buttons send these. */
const FOR_THE_TOWN = /^\s*(run|try|submit|edit) .*\.(py|js)\s*$/i;
const LOST = /^\s*(help|look|jobs?|say|try|submit|edit|files)\b/i;

interface Game {
  readonly serial: number;
  readonly code: Code;
  readonly typed: string[];
  /** How many pieces of its output have been shown. */
  shown: number;
}

/** Not stored: a game ends when its player leaves. */
const GAMES = () => ({ started: 0, byPlayer: new Map<number, Game>() });

export function endGame(turn: Turn, id: number): void {
  turn.onCommit(() => turn.recall(GAMES).byPlayer.delete(id));
}

function gameOf(reader: WorldReader, { id, serial }: { id: number; serial: number }): Game | undefined {
  const game = reader.recall(GAMES).byPlayer.get(id);
  return game?.serial === serial ? game : undefined;
}

export const PLAY_BY_HAND: TaskKind<{ id: number; serial: number }, HandRequest, HandResult> = {
  name: "run",
  work: { ...RUN_CASE, name: "runByHand" },
  prepare(reader, about) {
    const game = gameOf(reader, about);
    return game && game.shown <= game.typed.length ? [{ code: game.code, typed: [...game.typed] }] : undefined;
  },
  finish(turn, about, [result]) {
    const game = gameOf(turn, about);
    if (!game || !result) return;
    const [file, error] = [game.code.entry, result.error && safeFault(result.error)];
    const printed = result.printed.slice(game.shown).flatMap((piece) => printedLines(piece, MOST.printed));
    const lines = [
      ...printed.map(barred),
      ...(error ? [faultLine(error)] : []),
      ...(result.isOver ? [`${file} has ended, and you are back in town.`] : []),
    ];
    turn.send({
      to: about.id,
      kind: "result",
      lines,
      result: { file, submitted: false, printed, ...(error && { error }) },
    });
    turn.onCommit(() => (game.shown = result.printed.length));
    if (result.isOver) endGame(turn, about.id);
  },
  fail(turn, about) {
    if (!gameOf(turn, about)) return;
    endGame(turn, about.id);
    turn.tell(about.id, "result", [
      "The town could not run that just now, through no fault of yours. You are back in town.",
    ]);
  },
};

/** While their program runs, it gets all that a player types. */
export function takeLine(reader: WorldReader, id: number, line: string): ((turn: Turn) => void) | undefined {
  const game = reader.recall(GAMES).byPlayer.get(id);
  if (!game) return undefined;
  if (FOR_THE_TOWN.test(line)) return void reader.recall(GAMES).byPlayer.delete(id);
  const { entry } = game.code;
  return (turn) => {
    if (line.trim() === ".") {
      endGame(turn, id);
      return turn.reply(`You stop ${entry}, and are back in town.`);
    }
    if (game.typed.length >= MOST.typed) {
      throw new Refusal("over_limit", `A run takes ${MOST.typed} lines at most. ${HOW_TO_LEAVE}`);
    }
    if (LOST.test(line)) turn.reply(`That went to ${entry}. ${HOW_TO_LEAVE}`);
    turn.onCommit(() => game.typed.push(line));
    turn.startTask(PLAY_BY_HAND, { id, serial: game.serial }, id);
  };
}

/** The town's own prompt looks just like a game's, and would hide where the lines are going. */
export function promptForProgram(reader: WorldReader, id: number, view: View): View {
  const game = reader.recall(GAMES).byPlayer.get(id);
  return game ? { ...view, prompt: `To ${game.code.entry}: ` } : view;
}

export const RUN: Command = {
  name: "run",
  usage: ["run FILE"],
  help: "Play a program of yours by hand, a line at a time",
  details: [`Each line that you type goes to the program, until it ends. ${HOW_TO_LEAVE}`],
  run(turn, { text }) {
    const [id, games] = [turn.me, turn.recall(GAMES)];
    // `run north` and `run farm` are for the town, which rewords a line that is refused in this way.
    if (!text.includes(".") && !fileMeant(turn, id, text)) {
      throw new Refusal("bad_usage", "To play a program of yours by hand, type: run FILE. To see them, type: files");
    }
    const entry = requireProgram(turn, text, "run");
    const [code, serial] = [codeFor(turn, id, entry) ?? { entry, files: {} }, games.started + 1];
    turn.onCommit(() => games.byPlayer.set(id, { serial: (games.started = serial), code, typed: [], shown: 0 }));
    turn.startTask(PLAY_BY_HAND, { id, serial }, id);
    turn.reply(`Running ${entry}. What you type now goes to it. ${HOW_TO_LEAVE}`);
    if (hasDay(code.files[entry] ?? "")) turn.reply(`This does not call day(town). For that, type: try ${entry}`);
  },
};
