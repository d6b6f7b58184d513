/** A hidden typo would lock a player out, so a new password is typed twice. The server hears it once. */
import type { Question } from "./connection.ts";

export const PASSWORDS_DIFFER = "Those two did not match. Choose a password, and type it the same way twice.";

export class NewPassword {
  #first: string | undefined;

  /** What to put to the player: the server's question, or the request to type it again. */
  asking(question: Question): Question {
    if (question.ask !== "newPassword") this.#first = undefined;
    return this.#first === undefined ? question : { ...question, prompt: "Type it again: " };
  }

  /** What to do with a typed line. After "again" and "differs", show `asking` once more. */
  take(line: string, question: Question): "send" | "again" | "differs" {
    const first = this.#first;
    this.#first = undefined;
    if (question.ask !== "newPassword") return "send";
    if (first !== undefined) return first === line ? "send" : "differs";
    // An empty answer backs out, and needs no second look.
    if (line === "") return "send";
    this.#first = line;
    return "again";
  }
}
