/** The questions between connecting and playing. */
import { nameKey, parseName } from "../../shared/names.ts";
import { Refusal } from "../../shared/refusal.ts";
import { CLOSE } from "../../shared/wire.ts";
import { REPLACED } from "../engine/seats.ts";
import { requireRoom, setPassword, signIn, signUp } from "../world/accounts.ts";
import type { Account } from "../world/records.ts";
import type { Town } from "../world/town.ts";
import type { Turn } from "../world/turn.ts";
import type { Conversation, Question } from "./conversation.ts";
import { hashToken } from "./secrets.ts";

const [LEAST_CHARACTERS, MOST_CHARACTERS] = [6, 128];

export function codeMatches(joinCode: string | null, typed: string): boolean {
  return joinCode === null || nameKey(typed.trim()) === nameKey(joinCode);
}

/** An empty answer calls `back`. */
export function orBack(question: Question, back: () => void): Question {
  return { ...question, answer: (text) => (text.trim() === "" ? back() : question.answer(text)) };
}

export function newPasswordQuestion(talk: Conversation, use: (hash: string) => void): Question {
  return {
    ask: "newPassword",
    prompt: "Choose a password: ",
    async answer(password) {
      const { length } = Array.from(password);
      if (length < LEAST_CHARACTERS || length > MOST_CHARACTERS) {
        throw new Refusal(
          "bad_password",
          `A password has ${LEAST_CHARACTERS} to ${MOST_CHARACTERS} characters. Try another.`,
        );
      }
      use(await talk.door.hasher.hash(password, talk.connection));
    },
  };
}

export function passwordQuestion(
  talk: Conversation,
  account: Account,
  wrong: string,
  right: () => void,
): Question {
  const { hasher, throttle, name } = talk.door;
  return {
    ask: "password",
    prompt: "Password: ",
    async answer(password) {
      const check = () => hasher.matches(password, account.passwordHash, talk.connection);
      await throttle.attempt(
        [`${name} ${nameKey(account.name)}`, talk.connection],
        check,
        "wrong_password",
        wrong,
      );
      right();
    },
  };
}

/** Checking a password takes a moment, in which it may have been replaced. */
export function requireSamePassword(turn: Turn, id: number, account: Account): void {
  if (turn.find("account", id)?.passwordHash !== account.passwordHash) {
    throw new Refusal("wrong_password", "That account's password has just changed. Start again.");
  }
}

function askOrStartOver(talk: Conversation, question: Question, ...lines: string[]): void {
  talk.ask(
    orBack(question, () => talk.ask(nameQuestion(talk))),
    ...lines,
  );
}

function welcomeBack(talk: Conversation, id: number, account: Account): void {
  const enter = (newHash?: string) =>
    talk.actWithToken((turn) => {
      requireSamePassword(turn, id, account);
      if (newHash !== undefined) setPassword(turn, id, newHash, false);
      signIn(turn, id);
    });
  const wrong =
    "Wrong password. Try again, or press Enter for another name. A teacher can issue a new password.";
  const question = passwordQuestion(talk, account, wrong, () => {
    if (!account.oneTimePassword) enter();
    else
      askOrStartOver(
        talk,
        newPasswordQuestion(talk, enter),
        "That password was good for once. Now choose your own.",
      );
  });
  askOrStartOver(talk, question);
}

function welcomeNewcomer(talk: Conversation, name: string, joinCode: string | null): void {
  const wrong = "That is not the join code. Ask your teacher for it, or press Enter for another name.";
  const choosePassword = (code: string) =>
    newPasswordQuestion(talk, (hash) =>
      talk.actWithToken((turn) => {
        if (!codeMatches(turn.meta.joinCode, code))
          throw new Refusal("wrong_code", "The join code has just changed. Start again.");
        signUp(turn, name, hash);
      }),
    );
  const askCode: Question = {
    ask: "code",
    prompt: "Join code: ",
    async answer(code) {
      const current = await talk.read((world) => world.meta.joinCode);
      const subjects = [`${talk.door.name} ${nameKey(name)}`, talk.connection];
      await talk.door.throttle.attempt(subjects, () => codeMatches(current, code), "wrong_code", wrong);
      askOrStartOver(talk, choosePassword(code));
    },
  };
  const greeting = `${name} is a new name here. If it was a slip, press Enter to go back.`;
  askOrStartOver(talk, joinCode === null ? choosePassword("") : askCode, greeting);
}

export function nameQuestion(talk: Conversation): Question {
  return {
    ask: "name",
    prompt: "Name: ",
    async answer(typed) {
      const name = parseName(typed);
      const next = await talk.read((world) => {
        const id = world.idOf(name);
        const { joinCode } = world.meta;
        if (id === undefined) requireRoom(world, name);
        const account = id === undefined ? undefined : world.account(id);
        return () =>
          id !== undefined && account
            ? welcomeBack(talk, id, account)
            : welcomeNewcomer(talk, name, joinCode);
      });
      next();
    },
  };
}

/**
 * A token starts with its account's id. `rejoin` is for a client that lost its link, and so may never have heard
 * that it was replaced: it must not take the player back from the newer sign-in.
 */
export async function resume(talk: Conversation, token: string, rejoin: boolean): Promise<void> {
  const [id, hash] = [Number.parseInt(token, 10), hashToken(token)];
  const known = (town: Town) => town.find("account", id)?.tokenHashes.includes(hash);
  if (rejoin && (await talk.read((world) => known(world) && world.account(id).latestTokenHash !== hash))) {
    talk.connection.close(CLOSE.signedInElsewhere, [REPLACED]);
    return;
  }
  talk.actWithToken((turn) => {
    if (!known(turn))
      throw new Refusal("bad_token", "That saved sign-in is no longer good. Type your name to sign in.");
    signIn(turn, id);
    return token;
  });
}
