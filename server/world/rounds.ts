/** A round: a fair race that fits one lesson. */
import { newGarden } from "../../shared/games/garden.ts";
import { newLawns } from "../../shared/games/lawns.ts";
import { makeRules, PRESETS, type Preset, type Rules } from "../../shared/rules.ts";
import { counted } from "../../shared/text.ts";
import { closeFarm, farmLine, openFarm } from "./farms.ts";
import { joinMarket, releaseShare } from "./market.ts";
import { morningLines } from "./morning.ts";
import { log } from "./log.ts";
import { notify } from "./mail.ts";
import { pinUp } from "./news.ts";
import { Ranking } from "./ranking.ts";
import type { Run } from "./records.ts";
import { liveRun, storeRun, unrankRound } from "./runs.ts";
import { listNames, listTitle, standingLines, standings } from "./standings.ts";
import type { Town } from "./town.ts";
import { closeMarket } from "./trade.ts";
import type { Turn } from "./turn.ts";

/** A whole class hears its own result. The rest of a larger town can ask `top`. */
const ANNOUNCED = { farm: 50, garden: 3, lawns: 3 };

/** The server's rules, then the preset's changes, then the teachers'. */
function nextRoundRules(town: Town, preset: Preset): Rules {
  return makeRules({ ...PRESETS[preset], ...town.meta.nextRules }, town.settings.rules);
}

function scoreAllGames(turn: Turn, id: number, outcome: Run["outcome"]): void {
  storeRun(turn, id, liveRun(turn, id, "garden"), outcome);
  storeRun(turn, id, liveRun(turn, id, "lawns"), outcome);
  closeFarm(turn, id, outcome);
}

/** Scores a racer's games. The garden and the lawns play on from where they are, as new runs. */
function leaveRound(turn: Turn, id: number, outcome: Run["outcome"]): void {
  scoreAllGames(turn, id, outcome);
  const garden = { ...turn.player(id).garden, grown: 0, deposited: 0 };
  turn.updatePlayer(id, { round: null, sleptOn: null, garden });
}

/** Takes a racer out of the round and off its standings. */
export function withdrawFromRound(turn: Turn, id: number): void {
  const { round } = turn.player(id);
  if (!round) return;
  releaseShare(turn, id);
  leaveRound(turn, id, "given up");
  unrankRound(turn, id, round.number);
}

/** Turns all of a student's play in one round, running or finished, into practice. */
export function disqualify(turn: Turn, id: number, number: number): void {
  unrankRound(turn, id, number);
  releaseShare(turn, id);
  const { round, farm } = turn.player(id);
  if (!round) return;
  turn.updatePlayer(id, {
    round: { ...round, disqualified: true },
    farm: farm && { ...farm, practice: true, today: { ...farm.today, share: null } },
  });
}

/** Starts a student's three games afresh, unless they are racing already. Returns what to tell them. */
export function joinRound(turn: Turn, id: number): string[] {
  const { round, paused, allow } = turn.meta;
  if (!round || turn.isTeacher(id) || turn.player(id).round) return [];
  const late = turn.clock.day > 1;
  scoreAllGames(turn, id, "new round");
  turn.updatePlayer(id, {
    place: "coop",
    garden: newGarden(round.rules),
    lawns: newLawns(),
    round: { number: round.number, late },
  });
  openFarm(turn, id, false);
  const sleep = turn.tickMs === 0 ? ", then: sleep" : "";
  return [
    `You are in round ${round.number}${late ? ", a little late" : ""}: ${counted(round.days, "day")}, ${round.preset} rules. All three games start afresh.`,
    "You are at the coop, with a new farm. The one that lasts longest wins, and then the richest.",
    farmLine(turn, id),
    `Each day, type: buy grubs, then: sell eggs${sleep}`,
    ...(round.rules.marketShare < 100 ? ["Grubs and customers are scarce. See: prices"] : []),
    ...(allow.trade ? ["Offers are called out at the market. Type: go market, and: help trade"] : []),
    ...(paused ? ["The town waits for your teacher's signal."] : []),
  ];
}

export function startRound(turn: Turn, days: number, preset: Preset): void {
  const { meta, clock } = turn;
  const number = meta.roundsStarted + 1;
  const rules = nextRoundRules(turn, preset);
  closeMarket(turn);
  // No night passes before this dawn, so no farm must seem to have been shut for one.
  for (const [id, { farm }] of turn.world.all("player")) {
    if (!farm) continue;
    const today = { ...farm.today, on: farm.today.on + 1, share: null };
    turn.updatePlayer(id, { farm: { ...farm, openedOn: farm.openedOn + 1, today } });
  }
  turn.put("clock", 0, { tick: clock.tick, day: 1, dayTick: 0, dawns: clock.dawns + 1 });
  turn.updateMeta({
    round: { number, days, preset, rules, begun: false, allowAfter: meta.allow },
    roundsStarted: number,
    nextRules: {},
    paused: true,
    allow: { ...meta.allow, trade: preset === "scarce" },
  });
  let students = 0;
  for (const id of turn.world.presence.ids()) {
    const lines = joinRound(turn, id);
    if (lines.length > 0) students++;
    if (id !== turn.actor) turn.tell(id, "round", lines.length > 0 ? lines : [`Round ${number} is set up.`]);
  }
  joinMarket(turn, turn.world.presence.ids());
  turn.reply(`Round ${number} is set up, with ${counted(students, "student")}. To set them off, type: resume`);
  if (turn.meta.allow.trade && !meta.locked) {
    turn.reply("Trade is on, so a student could fund a farm from a second account. To stop sign-ups, type: lock");
  }
}

/** Marks a waiting round as begun, and says whether there was one. */
export function beginRound(turn: Turn): boolean {
  const { round } = turn.meta;
  if (!round || round.begun) return false;
  turn.updateMeta({ round: { ...round, begun: true } });
  pinUp(turn, { text: `Round ${round.number} has begun.`, about: [] });
  return true;
}

export function tellFirstMorning(turn: Turn): void {
  for (const id of turn.world.presence.ids()) {
    turn.tell(id, "morning", ["The round begins!", ...morningLines(turn, id)]);
  }
}

function announceStandings(turn: Turn, number: number): void {
  const { racers } = turn.world.indexes;
  const lines = [`Round ${number} is over. The final standings:`];
  const places = new Map<number, string>();
  for (const name of listNames(number)) {
    const ranking = new Ranking(turn, name, racers);
    const { entries } = ranking;
    if (entries.length === 0) continue;
    lines.push(`${listTitle(name)}:`, ...standingLines(standings(turn, ranking, 0, ANNOUNCED[name.game])));
    if (name.game !== "farm") continue;
    for (const { id, run } of entries) places.set(id, `number ${ranking.rankOf(run)} of ${entries.length}`);
  }
  turn.broadcast("round", [...lines, "The round's farms are closed, and ordinary play goes on."]);
  for (const [id, place] of places) notify(turn, id, "round", [`Your farm finished round ${number} as ${place}.`]);
}

/** Freezes and announces the standings. */
export function endRound(turn: Turn): void {
  const { round } = turn.meta;
  if (!round) return;
  for (const id of turn.world.indexes.racers) leaveRound(turn, id, "round over");
  closeMarket(turn);
  turn.updateMeta({ round: null, allow: round.allowAfter, paused: false });
  joinMarket(turn, turn.world.presence.ids());
  announceStandings(turn, round.number);
  log(turn, `Round ${round.number} ended.`);
  pinUp(turn, { text: `Round ${round.number} is over.`, about: [] });
}
