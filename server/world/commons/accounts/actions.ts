/** Account actions from the gateway. It checked each secret a moment ago, so each action checks that it still applies. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { ActionHandlers, Turn } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { noteBot } from "../scores/bots.ts";
import { issuePassword, makeTeacher, setPassword, signIn, signOut, signUp } from "./accounts.ts";

/** One for each of a student's devices and bots. */
const KEPT_TOKENS = 5;

/** Notes the token that the actor's connection holds, or that it holds none. */
function keepToken(turn: Turn, hash: string | null): void {
  const { tokenHashes, latestTokenHash } = turn.account(turn.me);
  if (hash === latestTokenHash) return;
  const kept = hash === null ? tokenHashes : [...tokenHashes.filter((each) => each !== hash), hash];
  turn.updateAccount(turn.me, { tokenHashes: kept.slice(-KEPT_TOKENS), latestTokenHash: hash });
}

function requireSamePassword(turn: Turn, id: number, checkedHash: string): void {
  if (turn.find(ACCOUNTS, id)?.passwordHash !== checkedHash) {
    throw new Refusal("wrong_password", "That account's password has just changed. Start again.");
  }
}

function comeBack(turn: Turn, id: number, isBot: boolean, tokenHash: string | null): void {
  noteBot(turn, id, isBot);
  signIn(turn, id);
  keepToken(turn, tokenHash);
}

export const ACCOUNT_ACTIONS: ActionHandlers = {
  signUp(turn, { name, passwordHash, joinCode, isBot, tokenHash }) {
    if (turn.meta.joinCode !== null && turn.meta.joinCode !== joinCode) {
      throw new Refusal("wrong_code", "The join code has just changed. Start again.");
    }
    signUp(turn, name, passwordHash);
    noteBot(turn, turn.me, isBot);
    keepToken(turn, tokenHash);
  },
  signIn(turn, { player, checkedHash, passwordHash, isBot, tokenHash }) {
    requireSamePassword(turn, player, checkedHash);
    if (passwordHash !== undefined) setPassword(turn, player, passwordHash, false);
    comeBack(turn, player, isBot, tokenHash);
  },
  resume(turn, { player, isBot, tokenHash }) {
    if (!turn.find(ACCOUNTS, player)?.tokenHashes.some((each) => each === tokenHash)) {
      throw new Refusal("bad_token", "That saved sign-in is no longer good. Type your name to sign in.");
    }
    comeBack(turn, player, isBot, tokenHash);
  },
  signOut(turn) {
    if (turn.actor !== undefined) signOut(turn);
  },
  changePassword(turn, { checkedHash, passwordHash, tokenHash }) {
    requireSamePassword(turn, turn.me, checkedHash);
    setPassword(turn, turn.me, passwordHash, false);
    keepToken(turn, tokenHash);
    turn.reply("Your password is changed.");
  },
  issuePassword(turn, { player, passwordHash }) {
    issuePassword(turn, player, passwordHash);
    return turn.name(player);
  },
  becomeTeacher: makeTeacher,
};
