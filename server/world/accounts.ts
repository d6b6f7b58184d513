/** Signing up, in and out. Secrets arrive here already hashed and checked by the gateway. */
import { newGarden, welcomeLines } from "../../shared/games/garden.ts";
import { newLawns } from "../../shared/games/lawns.ts";
import { LIMITS } from "../../shared/limits.ts";
import { Refusal } from "../../shared/refusal.ts";
import { counted } from "../../shared/text.ts";
import { farmLine } from "./farms.ts";
import { joinMarket, updateToday } from "./market.ts";
import { dateOf } from "./morning.ts";
import { logDeed } from "./log.ts";
import { mailOf } from "./mail.ts";
import { tellBystanders } from "./places.ts";
import { joinRound, withdrawFromRound } from "./rounds.ts";
import type { Turn } from "./turn.ts";
import type { World } from "./world.ts";

/** One for each of a student's devices and bots. */
const KEPT_TOKENS = 5;

/** Refuses unless this name could sign up now. */
export function requireRoom(world: World, name: string): void {
  if (world.idOf(name) !== undefined) {
    throw new Refusal("name_taken", `Somebody has just taken the name ${name}. Choose another.`);
  }
  if (world.meta.locked) {
    throw new Refusal(
      "locked",
      `Nobody here is called ${name}, and sign-ups are closed. Check the spelling, or ask your teacher.`,
    );
  }
  if (world.all("account").size >= LIMITS.accounts) {
    throw new Refusal("over_limit", `This town is full: it holds ${LIMITS.accounts} accounts at most.`);
  }
}

function enter(turn: Turn, id: number, greeting: () => string[]): void {
  turn.actor = id;
  turn.door = "in";
  const roundLines = joinRound(turn, id);
  turn.reply(...greeting(), ...roundLines);
  if (turn.meta.paused && roundLines.length === 0) turn.reply("The town is paused.");
  joinMarket(turn, [id]);
  if (!turn.world.presence.has(id)) tellBystanders(turn, turn.mine.place, "arrives in town");
}

export function signUp(turn: Turn, name: string, passwordHash: string): void {
  requireRoom(turn.world, name);
  const id = turn.append("account", {
    name,
    formerNames: [],
    passwordHash,
    oneTimePassword: false,
    tokenHashes: [],
    latestTokenHash: null,
    teacherGeneration: null,
    muted: false,
    banned: false,
    ignoring: [],
    pictures: true,
  });
  turn.put("player", id, {
    place: "garden",
    garden: newGarden(turn.rules),
    farm: null,
    lawns: newLawns(),
    mowedOn: null,
    sleptOn: null,
    round: null,
  });
  enter(turn, id, () => [...welcomeLines(turn.rules), "New in town? Type: help"]);
}

/** The days that a farm was shut since it last worked or this was last asked, so that none is reported twice. */
function takeShutDays(turn: Turn, id: number): number {
  const { farm } = turn.player(id);
  const days = farm ? turn.clock.dawns - farm.today.on : 0;
  if (days > 0) updateToday(turn, id, {});
  return days;
}

function summary(turn: Turn, id: number, hadFarm: boolean): string[] {
  const { flowers, notes } = mailOf(turn, id);
  const shutDays = turn.world.presence.has(id) ? 0 : takeShutDays(turn, id);
  const missed = [
    ...(flowers > 0 ? [`You harvested ${counted(flowers, "beautiful flower")}.`] : []),
    ...notes.map((note) => note.text),
    ...(shutDays > 0 ? [`Your farm was shut for ${counted(shutDays, "day")}, and lost nothing.`] : []),
  ];
  turn.delete("mail", id);
  return [
    `Welcome back, ${turn.name(id)}. It is ${dateOf(turn)}.`,
    ...(missed.length > 0 ? ["While you were away:", ...missed.map((line) => `  ${line}`)] : []),
    ...(hadFarm ? [farmLine(turn, id)] : []),
  ];
}

export function signIn(turn: Turn, id: number): void {
  if (turn.account(id).banned) {
    throw new Refusal("banned", "A teacher has banned this name from the town. Ask them about it.");
  }
  const before = turn.player(id);
  if (!turn.meta.round && turn.isAsleep(id)) turn.updatePlayer(id, { sleptOn: null });
  enter(turn, id, () => summary(turn, id, before.farm !== null && before.round === turn.mine.round));
}

export function signOut(turn: Turn): void {
  turn.door = "out";
  // Each of these mornings has been told already.
  takeShutDays(turn, turn.me);
  tellBystanders(turn, turn.mine.place, "leaves town");
}

/** Notes the token that the actor's connection holds, or that it holds none. */
export function keepToken(turn: Turn, hash: string | null): void {
  const { tokenHashes, latestTokenHash } = turn.account(turn.me);
  if (hash === latestTokenHash) return;
  const kept = hash === null ? tokenHashes : [...tokenHashes.filter((each) => each !== hash), hash];
  turn.updateAccount(turn.me, { tokenHashes: kept.slice(-KEPT_TOKENS), latestTokenHash: hash });
}

/** Also revokes every resume token. */
export function setPassword(turn: Turn, id: number, passwordHash: string, oneTimePassword: boolean): void {
  turn.updateAccount(id, { passwordHash, oneTimePassword, tokenHashes: [] });
}

/** A new key starts a new generation, which revokes every teacher. */
export function setTeacherKey(turn: Turn, hash: string): void {
  turn.updateMeta({ teacherKey: { hash, generation: (turn.meta.teacherKey?.generation ?? 0) + 1 } });
}

export function makeTeacher(turn: Turn): void {
  const { me } = turn;
  turn.updateAccount(me, { teacherGeneration: turn.meta.teacherKey?.generation ?? null, muted: false });
  // One who came in as a student must not rank in the round, nor keep its days from ending.
  withdrawFromRound(turn, me);
  logDeed(turn, "became a teacher");
  turn.reply(
    "You are now a teacher of this town. For your commands, type: help teaching",
    turn.meta.round
      ? "A round is running, and you are not ranked in it. To see the class, type: roster"
      : "To start a race of 10 days, type: round start 10",
  );
}
