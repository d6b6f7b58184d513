/** The student's side: stepping into a make-up, playing it, and stepping out. */
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, wordsOf } from "../../../../shared/text.ts";
import { openParts } from "../../core/closed.ts";
import type { Line } from "../../core/line/line.ts";
import { requireDay, runLine } from "../../core/line/run-line.ts";
import { commandIn } from "../../core/line/vocabulary.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import { CHANCE } from "../../core/records/core-records.ts";
import { advance, dateOf } from "../../core/time.ts";
import { statusLines } from "../../core/view.ts";
import type { World } from "../../core/world.ts";
import { DAY_PARTS } from "../../commons/days/days.ts";
import { closeRound, joinRound, openRound } from "../../commons/rounds/rounds.ts";
import { forecastLines } from "../../commons/rounds/weather.ts";
import { requireGame, whyGameIsMissing } from "../../commons/scores/history.ts";
import { listNames } from "../../commons/scores/standings.ts";
import { standingOf } from "./grades.ts";
import { findPar, grade } from "./grading.ts";
import { belongsInside, isAnythingDue, ownWorld, playIn, saveOwnWorld } from "./own-world.ts";
import { beingPlayed, keep, makeupsOf, nextMakeup, type Go, type Makeup } from "./records.ts";
import { listMakeups } from "./granting.ts";

const NOT_IN_ONE = "You are not in a make-up. To see yours, type: makeup";
const HOW_TO_LEAVE = "To go back to town and keep your place, type: makeup pause";

function moveTo(turn: Turn, makeup: Makeup, stage: Go["stage"]): void {
  keep(turn, { ...makeup, go: makeup.go && { ...makeup.go, stage } });
  const { aside } = turn.presence;
  turn.onCommit(() => (stage === "playing" ? aside.add(makeup.player) : aside.delete(makeup.player)));
}

/** Puts a student back in town, if they are in a make-up. Returns what to tell them. */
export function setAside(turn: Turn, id: number): string[] {
  const makeup = beingPlayed(turn, id);
  if (!makeup) return [];
  moveTo(turn, makeup, "set aside");
  const when = turn.meta.round ? "After this round" : "To go on with it";
  return [`You are back in town, and your make-up of round ${makeup.round} is kept as it is. ${when}, type: makeup`];
}

function whereYouAre(turn: Turn, makeup: Makeup): string[] {
  const world = ownWorld(turn, makeup);
  return [
    `You are in your make-up of round ${makeup.round}, on ${dateOf(world)}.`,
    ...statusLines(world, makeup.player, true),
    ...forecastLines(world),
    HOW_TO_LEAVE,
  ];
}

/** A dropped connection comes back into the make-up, so that the next move is not made on their own games. */
export function arrivalLines(turn: Turn): string[] {
  const makeup = nextMakeup(turn, turn.me);
  if (!makeup || turn.isTeacher(turn.me)) return [];
  if (turn.meta.round || whyGameIsMissing(turn, makeup.round)) return setAside(turn, turn.me);
  if (makeup.go?.stage !== "playing") return [`You have a make-up of round ${makeup.round} to play. Type: makeup`];
  moveTo(turn, makeup, "playing");
  return whereYouAre(turn, makeup);
}

function begin(turn: Turn, makeup: Makeup, { terms }: Go): void {
  const { player, round } = makeup;
  const world = ownWorld(turn, makeup, turn.nowMs);
  const seed = turn.random(2 ** 31);
  playIn(turn, world, makeup, (inside) => {
    CHANCE.update(inside, { seed });
    openRound(inside, round, terms);
    const [, ...opening] = joinRound(inside, player);
    inside.callHooks("roundStart", (hooks) => hooks.roundStart?.(inside));
    inside.reply(
      `This is your make-up of round ${round}: ${counted(terms.days, "day")}, ${terms.preset} rules. You have one go.`,
      "There is no timer: each day ends when you type sleep. Your own games wait in town, untouched.",
      ...opening,
      HOW_TO_LEAVE,
    );
  });
  saveOwnWorld(turn, world, makeup);
}

function enter(turn: Turn): void {
  if (turn.isTeacher(turn.me)) return listMakeups(turn);
  const makeup = nextMakeup(turn, turn.me);
  if (!makeup?.go) {
    const earlier = makeupsOf(turn, turn.me);
    for (const each of earlier) findPar(turn, each, turn.me);
    return turn.reply(
      ...earlier.map((each) => `Your make-up of round ${each.round}: ${standingOf(each)}.`),
      "You have no make-up to play. If you missed a round, ask your teacher for one.",
    );
  }
  if (turn.meta.round) {
    throw new Refusal("round_running", `Round ${turn.meta.round.number} is running. When it is over, type: makeup`);
  }
  requireGame(turn, makeup.round, "Your go is kept. Tell your teacher.");
  if (makeup.go.stage !== "playing") for (const part of openParts(turn, DAY_PARTS)) part.checkBeforeLeaving?.(turn);
  if (makeup.go.stage === "granted") begin(turn, makeup, makeup.go);
  else turn.reply(...whereYouAre(turn, makeup));
  moveTo(turn, makeup, "playing");
}

/** False once the days have run out, or the game that decides the round is lost or won. */
function goesOn(world: WorldReader, { player, round }: Makeup): boolean {
  return world.meta.round !== null && (listNames(world, round)[0]?.game.score.holdsNight?.(world, player) ?? true);
}

/** Keeps what was just played, and grades it if that was the end. */
function settle(turn: Turn, world: World, makeup: Makeup, go: Go): void {
  if (goesOn(world, makeup)) return saveOwnWorld(turn, world, makeup);
  playIn(turn, world, makeup, closeRound);
  moveTo(turn, makeup, "over");
  turn.reply("Your make-up is over, and you are back in town.");
  if (grade(turn, makeup, go, world)) return;
  saveOwnWorld(turn, world, makeup);
  findPar(turn, makeup, makeup.player);
  turn.reply("Par is still being worked out. Your grade follows in a moment.");
}

export function playLine(turn: Turn, line: Line): void {
  const [makeup, command] = [beingPlayed(turn, turn.me), commandIn(turn, turn.me, wordsOf(line.line))];
  if (!makeup?.go) return runLine(turn, line);
  const world = ownWorld(turn, makeup, turn.nowMs);
  if (!command || !belongsInside(turn, command)) {
    requireDay(line.day, world.clock.day);
    if (command?.move) throw new Refusal("not_allowed", `A make-up is played alone. ${HOW_TO_LEAVE}`);
    return runLine(turn, { ...line, day: undefined });
  }
  requireGame(turn, makeup.round, HOW_TO_LEAVE);
  const wasIdle = !isAnythingDue(world);
  playIn(turn, world, makeup, (inside) => runLine(inside, line));
  if (wasIdle && isAnythingDue(world)) turn.reply("To let time pass without ending the day, type: makeup wait");
  settle(turn, world, makeup, makeup.go);
}

/** With no timer, a gardener would otherwise get one crop a day where the class got several. */
function wait(turn: Turn): void {
  const makeup = beingPlayed(turn, turn.me);
  if (!makeup?.go) throw new Refusal("not_found", NOT_IN_ONE);
  const world = ownWorld(turn, makeup, turn.nowMs);
  if (!isAnythingDue(world))
    throw new Refusal("not_allowed", "There is nothing to wait for. To end the day, type: sleep");
  const from = world.clock.tick;
  // Night is left to `sleep`, which warns of a hungry flock.
  while (world.ticksLeft > 1 && isAnythingDue(world)) playIn(turn, world, makeup, (inside) => advance(inside, 1));
  const next = world.ticksLeft > 1 ? "" : " It is nearly night. Type: sleep";
  turn.reply(`You waited ${counted(world.clock.tick - from, "tick")}.${next}`);
  settle(turn, world, makeup, makeup.go);
}

export const PLAYING_COMMANDS: Command[] = [
  {
    name: "makeup",
    aliases: ["make-up"],
    help: "Play a round that you missed, once your teacher has granted it",
    details: ["You play it alone, once, and at your own pace. Your own games wait in town."],
    run: enter,
  },
  { name: "makeup wait", help: "In a make-up, let time pass until a crop is ripe", run: wait },
  {
    name: "makeup pause",
    aliases: ["makeup stop"],
    help: "Go back to town, and keep your place in a make-up",
    run(turn) {
      const lines = setAside(turn, turn.me);
      if (lines.length === 0) throw new Refusal("not_found", NOT_IN_ONE);
      turn.reply(...lines);
    },
  },
];
