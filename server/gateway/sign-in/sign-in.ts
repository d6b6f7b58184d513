/** The questions between connecting and playing. */
import { nameKey, parseName } from "../../../shared/names.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { REPLACED } from "../../engine/signed-in.ts";
import { query } from "../../world/core/inputs/dispatch.ts";
import { ACCOUNTS, type Account } from "../../world/core/records/core-records.ts";
import { guessers, orBack, type Conversation, type Question } from "./conversation.ts";
import { newPasswordQuestion, PASSWORD_RULE, passwordQuestion } from "./passwords.ts";
import { hashToken } from "./secrets.ts";

function askOrStartOver(talk: Conversation, question: Question, ...lines: string[]): void {
  talk.ask(
    orBack(question, () => talk.ask(nameQuestion(talk))),
    ...lines,
  );
}

function welcomeBack(talk: Conversation, id: number): void {
  function passwordIsRight(account: Account): void {
    const checked = { kind: "signIn", player: id, checkedHash: account.passwordHash, isBot: talk.peer.isBot } as const;
    const enter = (passwordHash?: string) =>
      talk.actWithToken((tokenHash) => ({ ...checked, passwordHash, tokenHash }));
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
  const { isBot } = talk.peer;
  const choosePassword = (given: string | null) =>
    newPasswordQuestion(talk, (passwordHash) =>
      talk.actWithToken((tokenHash) => ({ kind: "signUp", name, passwordHash, joinCode: given, isBot, tokenHash })),
    );
  const askCode: Question = {
    ask: "code",
    prompt: "Join code: ",
    async answer(code) {
      const current = await talk.read((world) => world.meta.joinCode);
      const check = () => talk.running.codeGuard.matches(current, code, talk.peer);
      await talk.running.throttle.attempt(guessers(talk, nameKey(name)), check, "wrong_code", wrong);
      askOrStartOver(talk, choosePassword(current), PASSWORD_RULE);
    },
  };
  const greeting = `${name} is a new name here. If it was a slip, press Enter to go back.`;
  if (joinCode === null) askOrStartOver(talk, choosePassword(null), greeting, PASSWORD_RULE);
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
        if (known === undefined) query(world, "requireMaySignUp", name);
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
  const [player, hash] = [Number.parseInt(token, 10), hashToken(token)];
  const account = rejoin ? await talk.read((world) => world.find(ACCOUNTS, player)) : undefined;
  if (account?.tokenHashes.includes(hash) && account.latestTokenHash !== hash) {
    return talk.peer.close(CLOSE.signedInElsewhere, [REPLACED]);
  }
  talk.actWithToken((tokenHash) => ({ kind: "resume", player, isBot: talk.peer.isBot, tokenHash }), token);
}
