/** The two questions about passwords, which signing in and `password` share. */
import { Refusal } from "../../../shared/refusal.ts";
import { ACCOUNTS, type Account } from "../../world/core/records/core-records.ts";
import { guessers, type Conversation, type Question } from "./conversation.ts";
import { tidyReadableSecret } from "./secrets.ts";

const [LEAST_CHARACTERS, MOST_CHARACTERS] = [6, 128];

export const PASSWORD_RULE = `A password has ${LEAST_CHARACTERS} to ${MOST_CHARACTERS} characters.`;

export function newPasswordQuestion(talk: Conversation, use: (hash: string) => void): Question {
  return {
    ask: "newPassword",
    prompt: "Choose a password: ",
    async answer(password) {
      const { length } = Array.from(password);
      if (length < LEAST_CHARACTERS || length > MOST_CHARACTERS) {
        throw new Refusal("bad_password", `${PASSWORD_RULE} Try another.`);
      }
      use(await talk.running.hasher.hash(password, { world: talk.running.name, client: talk.peer }));
    },
  };
}

/** The account is read at each try, since a teacher may issue a password while the student sits at this prompt. */
export function passwordQuestion(
  talk: Conversation,
  id: number,
  wrong: string,
  right: (account: Account) => void,
): Question {
  const { hasher, throttle } = talk.running;
  return {
    ask: "password",
    prompt: "Password: ",
    async answer(typed) {
      const account = await talk.read((world) => world.find(ACCOUNTS, id));
      if (!account) throw new Refusal("not_found", "That account is gone. Press Enter for another name.");
      const password = account.oneTimePassword ? tidyReadableSecret(typed) : typed;
      const who = guessers(talk, id);
      await throttle.attempt(who, () => hasher.matches(password, account.passwordHash, who), "wrong_password", wrong);
      right(account);
    },
  };
}

/** The world is given only the hash, so it cannot say this itself. */
export function handingOver(name: string, password: string): string[] {
  return [`One-time password for ${name}: ${password}`, "They sign in with it, and then choose their own."];
}
