/** Signing up, in and out. Secrets arrive here already hashed and checked by the gateway. */
import { LIMITS } from "../../../../shared/limits.ts";
import { looksAlike, nameKey, parseNewName } from "../../../../shared/names.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { CLOSE } from "../../../../shared/wire.ts";
import type { Arrival, Turn, WorldReader } from "../../core/module.ts";
import { tellBystanders } from "../../core/bystanders.ts";
import { ACCOUNTS, BY_FORMER_NAME, BY_LOOK, PLAYERS, looksOf, newAccount } from "../../core/records/core-records.ts";
import { Slot } from "../../core/slot.ts";
import { story, who } from "../../core/story.ts";
import { dateOf } from "../../core/time.ts";
import { FIRST_PLACE } from "../../core/town.ts";
import { logDeed } from "../log/log.ts";
import { ENROLLED } from "./enrolled.ts";
import { joinRound, withdrawFromRound } from "../rounds/rounds.ts";
import { requireStudent } from "./students.ts";

/** Throws a `Refusal` for a name that no new account may have. */
export const NAME_CHECKS = new Slot<(reader: WorldReader, name: string) => void>();

/** Refuses a name that is, or could pass for, that of anybody but `owner`. */
export function requireFreeName(reader: WorldReader, name: string, owner?: number): void {
  parseNewName(name);
  for (const key of looksOf(name)) {
    for (const id of reader.indexed(BY_LOOK, key)) {
      if (id === owner || !looksAlike(name, reader.name(id))) continue;
      throw new Refusal("name_taken", `${name} looks too much like a name that is taken. Choose another.`);
    }
  }
  for (const check of reader.blueprint.all(NAME_CHECKS)) check(reader, name);
}

/** Refuses unless this name could sign up now. */
export function requireMaySignUp(reader: WorldReader, name: string): void {
  if (reader.idOf(name) !== undefined) {
    throw new Refusal("name_taken", `Somebody has just taken the name ${name}. Choose another.`);
  }
  if (reader.meta.locked) {
    throw new Refusal(
      "locked",
      `Nobody here is called ${name}, and sign-ups are closed. Check the spelling, or ask your teacher.`,
    );
  }
  if (reader.indexed(BY_FORMER_NAME, nameKey(name)).size > 0) {
    throw new Refusal(
      "name_taken",
      `A teacher has taken the name ${name} out of use. If it was yours, type your new one. If not, choose another.`,
    );
  }
  requireFreeName(reader, name);
  if (reader.all(ACCOUNTS).size >= LIMITS.accounts) {
    throw new Refusal("over_limit", `This town is full: it holds ${LIMITS.accounts} accounts at most.`);
  }
}

/** Makes an account without signing it in. The caller has checked the name. */
export function createAccount(turn: Turn, name: string, passwordHash: string, oneTimePassword = false): number {
  const id = turn.meta.accountsMade + 1;
  turn.updateMeta({ accountsMade: id });
  turn.put(ACCOUNTS, id, newAccount(name, passwordHash, oneTimePassword));
  turn.put(PLAYERS, id, { room: FIRST_PLACE, sleptOn: null, round: null });
  return id;
}

function enter(turn: Turn, id: number, isNew: boolean): void {
  turn.actor = id;
  turn.signing = "in";
  const roundLines = joinRound(turn, id);
  const arrival: Arrival = { isNew, joinedRound: roundLines.length > 0, missed: [], lines: [] };
  turn.callHooks("arrive", (hooks) => hooks.arrive?.(turn, arrival));
  if (!isNew) turn.reply(`Welcome back, ${turn.name(id)}. It is ${dateOf(turn)}.`);
  if (arrival.missed.length > 0) turn.reply("While you were away:", ...arrival.missed.map((line) => `  ${line}`));
  turn.reply(...arrival.lines, ...roundLines);
  if (turn.meta.paused && roundLines.length === 0) turn.reply("The town is paused.");
  if (!turn.presence.has(id)) tellBystanders(turn, turn.player(id).room, "arrives in town");
}

export function signUp(turn: Turn, name: string, passwordHash: string): void {
  requireMaySignUp(turn, name);
  enter(turn, createAccount(turn, name, passwordHash), true);
}

export function signIn(turn: Turn, id: number): void {
  if (turn.account(id).banned) {
    throw new Refusal("banned", "A teacher has banned this name from the town. Ask them about it.");
  }
  if (!turn.meta.round && turn.isAsleep(id)) turn.updatePlayer(id, { sleptOn: null });
  const isNew = ENROLLED.of(turn, id).unused;
  if (isNew) ENROLLED.update(turn, id, { unused: false });
  enter(turn, id, isNew);
}

export function signOut(turn: Turn): void {
  turn.signing = "out";
  turn.callHooks("leave", (hooks) => hooks.leave?.(turn));
  tellBystanders(turn, turn.player(turn.me).room, "leaves town");
}

/** Also revokes every resume token. */
export function setPassword(turn: Turn, id: number, passwordHash: string, oneTimePassword: boolean): void {
  turn.updateAccount(id, { passwordHash, oneTimePassword, tokenHashes: [] });
}

export function issuePassword(turn: Turn, id: number, hash: string): void {
  // The command checked this too, but the gateway has taken a moment to hash the password.
  if (!turn.isTeacher(turn.me) || !turn.find(ACCOUNTS, id)) {
    throw new Refusal("not_allowed", "The town changed meanwhile, and no password was issued.");
  }
  requireStudent(turn, id);
  setPassword(turn, id, hash, true);
  const why = "A teacher has given this account a new password, so you are signed out. Ask them for it.";
  turn.send({ to: id, kind: "goodbye", lines: [why], close: CLOSE.removed });
  logDeed(turn, "teachers", story`issued a one-time password to ${who(turn, id)}`);
}

export function makeTeacher(turn: Turn): void {
  const { me } = turn;
  turn.updateAccount(me, { teacherGeneration: turn.meta.teacherKey?.generation ?? null, muted: false });
  // One who came in as a student must not rank in the round, nor keep its days from ending.
  withdrawFromRound(turn, me);
  logDeed(turn, "teachers", "became a teacher");
  turn.reply(
    "You are now a teacher of this town. For your commands, type: help teaching",
    turn.meta.round
      ? "A round is running, and you are not ranked in it. To see the class, type: roster"
      : "To start a race of 10 days, type: round start 10",
  );
}
