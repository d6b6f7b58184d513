/** A round: a fair race that fits one lesson. */
import { makeRules, PRESETS } from "../../../../shared/rules.ts";
import { counted, inWords } from "../../../../shared/text.ts";
import { isClosed, openParts, soleGame } from "../../core/closed.ts";
import type { Module, Turn } from "../../core/module.ts";
import { findPlace } from "../../core/places.ts";
import { CLOCK } from "../../core/records/core-records.ts";
import { story } from "../../core/story.ts";
import { morningLines } from "../../core/time.ts";
import { writeLog } from "../log/log.ts";
import { notify } from "../news/mail.ts";
import { pinUp } from "../news/news.ts";
import { removeBests } from "../news/town-records.ts";
import { finishRun, gamesOf, unrankRound, whyGameIsMissing, type Game } from "../scores/history.ts";
import { Ranking } from "../scores/ranking.ts";
import { listNames, listTitle, standingLines, standings } from "../scores/standings.ts";
import { ALLOWED } from "../switches/switches.ts";
import type { RoundChoice } from "./choices.ts";
import { RACE_PARTS } from "./race.ts";
import { ROUNDS } from "./records.ts";
import { keepTerms, rulesOn, termsOf, type Terms } from "../scores/terms.ts";
import { drawSeed } from "./weather.ts";

/** A whole class hears its own result in the leading game. The rest of a larger town can ask `top`. */
const ANNOUNCED = { leading: 50, other: 3 };

function scoreGames(turn: Turn, id: number, outcome: string, clears: (game: Game) => boolean): void {
  for (const game of gamesOf(turn)) {
    if (isClosed(turn, game)) continue;
    finishRun(turn, id, game.name, outcome);
    if (game.records?.player && clears(game)) turn.delete(game.records.player, id);
  }
}

function leaveRound(turn: Turn, id: number, outcome: string): void {
  scoreGames(turn, id, outcome, ({ score }) => !score.playsOn);
  turn.updatePlayer(id, { round: null, sleptOn: null });
  for (const part of openParts(turn, RACE_PARTS)) part.leave?.(turn, id);
}

function unrank(turn: Turn, id: number, round: number): void {
  for (const part of openParts(turn, RACE_PARTS)) part.unrank?.(turn, id);
  removeBests(turn, id, round);
}

/** Takes a racer out of the round and off its standings. */
export function withdrawFromRound(turn: Turn, id: number): void {
  const { round } = turn.player(id);
  if (!round) return;
  unrank(turn, id, round.number);
  leaveRound(turn, id, "given up");
  unrankRound(turn, id, round.number);
}

/** Turns all of a student's play in one round, running or finished, into practice. */
export function disqualify(turn: Turn, id: number, number: number): void {
  unrank(turn, id, number);
  unrankRound(turn, id, number);
  const { round } = turn.player(id);
  if (round) turn.updatePlayer(id, { round: { ...round, disqualified: true } });
}

/** For a game that is raced alone, and has no opening words of its own. */
function plainOpening(turn: Turn, id: number, game: Module): string[] {
  const [room] = game.purse?.places ?? [];
  if (room !== undefined && findPlace(turn, room)) turn.updatePlayer(id, { room });
  const howTo = game.howTo && `To play: ${game.howTo.text}`;
  return [game.score?.help, game.status?.(turn, id, true), howTo].filter((line) => line !== undefined);
}

/** Starts a student's games afresh, unless they are racing already. Returns what to tell them. */
export function joinRound(turn: Turn, id: number): string[] {
  const [{ round, paused }, missing] = [turn.meta, whyGameIsMissing(turn)];
  // Their old record in that game could not be cleared, and would count.
  if (missing) return [`The town is paused. ${missing}`];
  if (!round || turn.isTeacher(id) || turn.player(id).round) return [];
  const late = turn.clock.day > 1;
  scoreGames(turn, id, "new round", () => true);
  turn.updatePlayer(id, { round: { number: round.number, late } });
  const terms = `${counted(round.days, "day")}, ${round.preset} rules`;
  const game = soleGame(turn);
  const fresh = game
    ? `Everybody starts the ${game.name} afresh.`
    : `All ${inWords(gamesOf(turn).length)} games start afresh.`;
  const opening = openParts(turn, RACE_PARTS).flatMap((part) => part.join?.(turn, id) ?? []);
  return [
    `You are in round ${round.number}${late ? ", a little late" : ""}: ${terms}. ${fresh}`,
    ...(game && opening.length === 0 ? plainOpening(turn, id, game) : opening),
    ...(paused ? ["The town waits for your teacher's signal."] : []),
  ];
}

/** For a teacher who is a student again, while a round runs. */
export function joinRoundLate(turn: Turn, id: number): void {
  if (!turn.meta.round || !turn.presence.has(id)) return;
  turn.tell(id, "round", joinRound(turn, id));
  for (const part of openParts(turn, RACE_PARTS)) part.joinedLate?.(turn, id);
}

/** Makes a round the running one, at its first dawn. Nobody is in it yet. */
export function openRound(turn: Turn, number: number, terms: Terms): void {
  const [{ days, preset, game }, { clock }] = [terms, turn];
  keepTerms(turn, number, terms);
  const round = { number, days, preset, rules: rulesOn(terms, 1), ...(game && { game }) };
  turn.updateMeta({ round, roundsStarted: number });
  for (const part of turn.blueprint.all(RACE_PARTS)) part.beforeStart?.(turn);
  turn.put(CLOCK, 0, { tick: clock.tick, day: 1, dayTick: 0, dawns: clock.dawns + 1 });
}

/** Scores every racer, and leaves no round running. */
export function closeRound(turn: Turn): void {
  for (const id of turn.racers) leaveRound(turn, id, "round over");
  turn.updateMeta({ round: null, paused: false });
}

export function startRound(turn: Turn, { days, preset, game }: RoundChoice): void {
  const number = turn.meta.roundsStarted + 1;
  // The server's rules, then the preset's changes, then the teachers'.
  const rules = makeRules({ ...PRESETS[preset], ...ROUNDS.of(turn).nextRules }, turn.settings.rules);
  ROUNDS.update(turn, {
    nextRules: {},
    waiting: true,
    allowAfter: ALLOWED.of(turn).positions,
    shown: null,
    showsTournament: false,
  });
  turn.updateMeta({ paused: true });
  openRound(turn, number, {
    days,
    preset,
    game,
    rules,
    seed: preset === "weather" ? drawSeed(turn, number) : undefined,
  });
  let students = 0;
  for (const id of turn.presence.ids()) {
    const lines = joinRound(turn, id);
    if (lines.length > 0) students++;
    if (id !== turn.actor) turn.tell(id, "round", lines.length > 0 ? lines : [`Round ${number} is set up.`]);
  }
  turn.reply(`Round ${number} is set up, with ${counted(students, "student")}. To set them off, type: resume`);
  turn.callHooks("roundStart", (hooks) => hooks.roundStart?.(turn));
}

/** Sets a waiting round off, and says whether there was one. */
export function beginRound(turn: Turn): boolean {
  const { round } = turn.meta;
  if (!round || !ROUNDS.of(turn).waiting) return false;
  ROUNDS.update(turn, { waiting: false });
  pinUp(turn, story`Round ${round.number} has begun.`);
  for (const id of turn.presence.ids()) turn.tell(id, "morning", ["The round begins!", ...morningLines(turn, id)]);
  return true;
}

function whatFollows(leading: Game | undefined): string {
  if (!leading || leading.score.playsOn) return "Ordinary play goes on.";
  if (leading.score.leads) return `The round's ${leading.name}s are closed, and ordinary play goes on.`;
  return `Ordinary play goes on, and the ${leading.name} starts afresh.`;
}

function announceStandings(turn: Turn, number: number): void {
  const lines = [`Round ${number} is over. The final standings:`];
  const rankings = listNames(turn, number).map((name) => new Ranking(turn, name, turn.racers));
  const [leading] = rankings;
  for (const ranking of rankings.filter(({ entries }) => entries.length > 0)) {
    const shown = ranking === leading ? ANNOUNCED.leading : ANNOUNCED.other;
    lines.push(`${listTitle(ranking)}:`, ...standingLines(standings(turn, ranking, 0, shown)));
  }
  turn.broadcast("round", [...lines, whatFollows(leading?.name.game)]);
  if (!leading) return;
  for (const { id, run } of leading.entries) {
    const place = `number ${leading.rankOf(run)} of ${leading.entries.length}`;
    notify(turn, id, "round", [`Your ${run.game} finished round ${number} as ${place}.`]);
  }
}

/** Freezes and announces the standings. */
export function endRound(turn: Turn): void {
  const { round } = turn.meta;
  if (!round) return;
  closeRound(turn);
  keepTerms(turn, round.number, { ...(termsOf(turn, round.number) ?? round), days: turn.clock.day - 1 });
  ALLOWED.update(turn, { positions: ROUNDS.of(turn).allowAfter });
  ROUNDS.update(turn, { waiting: false, allowAfter: {}, shown: null });
  announceStandings(turn, round.number);
  writeLog(turn, "teachers", story`Round ${round.number} ended.`);
  pinUp(turn, story`Round ${round.number} is over.`);
  turn.callHooks("roundEnd", (hooks) => hooks.roundEnd?.(turn));
}
