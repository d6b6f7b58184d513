/** What a client does with secrets that are typed by hand, before and instead of sending them. */
import type { Question } from "./connection.ts";
import { leadsToSecret } from "./history.ts";

export const PASSWORDS_DIFFER = "Those two did not match. Choose a password, and type it the same way twice.";
export const SECRET_CUT = "The link broke at a secret, so what you type stays hidden and unsent until you press Enter.";

/** Its `ask` keeps the line out of the history, and switches completion off. */
const REST_OF_SECRET: Question = { prompt: "Press Enter to go on: ", ask: "password", secret: true };

export class SecretTyping {
  /** A hidden typo would lock a player out, so a new password is typed twice. The server hears it once. */
  #firstTry: string | undefined;
  /** The last line sent is one that a secret follows, and people type on without waiting for the question. */
  #secretIsNext = false;
  #wasCut = false;

  /** What to put to the player in place of the server's question. */
  asking(question: Question): Question {
    if (this.#wasCut) return REST_OF_SECRET;
    if (question.ask !== "newPassword") this.#firstTry = undefined;
    return this.#firstTry === undefined ? question : { ...question, prompt: "Type it again: " };
  }

  /** What to do with a line entered while online. After anything but "send", show `asking` once more. */
  take(line: string, question: Question): "send" | "again" | "differs" | "dropped" {
    const firstTry = this.#firstTry;
    const wasCut = this.#wasCut;
    this.#firstTry = undefined;
    this.#wasCut = false;
    this.#secretIsNext = !wasCut && (question.ask ? ["name", "code"].includes(question.ask) : leadsToSecret(line));
    if (wasCut) return "dropped";
    if (question.ask !== "newPassword") return "send";
    if (firstTry !== undefined) return firstTry === line ? "send" : "differs";
    // An empty answer cancels, so it is not asked for twice.
    if (line === "") return "send";
    this.#firstTry = line;
    return "again";
  }

  /**
   * Call when the link breaks, with the question that was open. The link comes back at some other prompt, while
   * the player, eyes on the keys, types the rest of their secret. So the next line is hidden and then dropped.
   * If true, clear what has been typed and show `SECRET_CUT`.
   */
  linkCut(question: Question | undefined): boolean {
    this.#firstTry = undefined;
    this.#wasCut ||= question?.secret === true || this.#secretIsNext;
    return this.#wasCut;
  }
}
