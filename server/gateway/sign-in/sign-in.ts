/** The questions between connecting and playing. */
import { nameKey, parseName } from "../../../shared/names.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { REPLACED } from "../../engine/signed-in.ts";
import { requireMaySignUp, setPassword, signIn, signUp } from "../../world/commons/accounts/accounts.ts";
import { noteBot } from "../../world/commons/rounds/bots.ts";
import { ACCOUNTS, type Account } from "../../world/core/records/core-records.ts";
import type { WorldReader } from "../../world/core/module.ts";
import { codeMatches } from "./code-guard.ts";
import { guessers, orBack, type Conversation, type Question } from "./conversation.ts";
import { newPasswordQuestion, PASSWORD_RULE, passwordQuestion, requireSamePassword } from "./passwords.ts";
import { hashToken } from "./secrets.ts";

function askOrStartOver(talk: Conversation, question: Question, ...lines: string[]): void {
  talk.ask(
    orBack(question, () => talk.ask(nameQuestion(talk))),
    ...lines,
  );
}

function welcomeBack(talk: Conversation, id: number): void {
  function passwordIsRight(account: Account): void {
    const enter = (newHash?: string) =>
      talk.actWithToken((turn) => {
        requireSamePassword(turn, id, account);
        if (newHash !== undefined) setPassword(turn, id, newHash, false);
        noteBot(turn, id, talk.peer.isBot);
        signIn(turn, id);
      });
    if (!account.oneTimePassword) return enter();
    askOrStartOver(
      talk,
      newPasswordQuestion(talk, enter),
      "Now choose a password of your own, which replaces that one.",
    );
  }
  const wrong = "Wrong password. Try again, or press Enter for another name. A teacher can issue a new password.";
  askOrStartOver(talk, passwordQuestion(talk, id, wrong, passwordIsRight));
}

function welcomeNewcomer(talk: Conversation, name: string, joinCode: string | null): void {
  const wrong = "That is not the join code. Ask your teacher for it, or press Enter for another name.";
  const choosePassword = (code: string) =>
    newPasswordQuestion(talk, (hash) =>
      talk.actWithToken((turn) => {
        if (!codeMatches(turn.meta.joinCode, code))
          throw new Refusal("wrong_code", "The join code has just changed. Start again.");
        signUp(turn, name, hash);
        noteBot(turn, turn.me, talk.peer.isBot);
      }),
    );
  const askCode: Question = {
    ask: "code",
    prompt: "Join code: ",
    async answer(code) {
      const current = await talk.read((world) => world.meta.joinCode);
      const check = () => talk.running.codeGuard.matches(current, code, talk.peer);
      await talk.running.throttle.attempt(guessers(talk, nameKey(name)), check, "wrong_code", wrong);
      askOrStartOver(talk, choosePassword(code), PASSWORD_RULE);
    },
  };
  const greeting = `${name} is a new name here. If it was a slip, press Enter to go back.`;
  if (joinCode === null) askOrStartOver(talk, choosePassword(""), greeting, PASSWORD_RULE);
  else askOrStartOver(talk, askCode, greeting);
}

export function nameQuestion(talk: Conversation): Question {
  return {
    ask: "name",
    prompt: "Name: ",
    async answer(typed) {
      const name = parseName(typed);
      const { id, joinCode } = await talk.read((world) => {
        const known = world.idOf(name);
        if (known === undefined) requireMaySignUp(world, name);
        return { id: known, joinCode: world.meta.joinCode };
      });
      if (id === undefined) welcomeNewcomer(talk, name, joinCode);
      else welcomeBack(talk, id);
    },
  };
}

/**
 * A token starts with its account's id. `rejoin` is for a client that lost its link, and so may never have heard
 * that it was replaced: it must not take the player back from the newer sign-in.
 */
export async function resume(talk: Conversation, token: string, rejoin: boolean): Promise<void> {
  const [id, hash] = [Number.parseInt(token, 10), hashToken(token)];
  const known = (world: WorldReader) => world.find(ACCOUNTS, id)?.tokenHashes.includes(hash);
  if (rejoin && (await talk.read((world) => known(world) && world.account(id).latestTokenHash !== hash))) {
    talk.peer.close(CLOSE.signedInElsewhere, [REPLACED]);
    return;
  }
  talk.actWithToken((turn) => {
    if (!known(turn))
      throw new Refusal("bad_token", "That saved sign-in is no longer good. Type your name to sign in.");
    noteBot(turn, id, talk.peer.isBot);
    signIn(turn, id);
    return token;
  });
}
