import type { Ask } from "../../../shared/protocol.ts";
import type { Action } from "../../world/core/inputs/actions.ts";
import type { World } from "../../world/core/world.ts";
import type { Peer } from "../sockets/peer.ts";
import type { RunningWorld } from "../running-world.ts";
import type { Guessers } from "./throttle.ts";

export interface Question {
  readonly ask: Ask;
  readonly prompt: string;
  /** Ends by calling `ask` or `act`. If it throws a `Refusal`, this question is put again. */
  answer(text: string): Promise<void> | void;
}

/** What sign-in and the other dialogs may do. `ask` and `act` each answer the line that is running. */
export interface Conversation {
  readonly running: RunningWorld;
  readonly peer: Peer;
  read<T>(look: (world: World) => T): Promise<T>;
  ask(question: Question, ...lines: string[]): void;
  /** Answers a line whose work is saved already, and so cannot be refused. */
  say(lines: readonly string[]): void;
  /** `reword` makes the reply's lines from a result that was not refused. */
  act(action: Action, reword?: (result: unknown) => readonly string[]): void;
  /** Like `act`, and a JSON client is given a resume token: the one that it `holds`, or a new one. */
  actWithToken(action: (tokenHash: string | null) => Action, holds?: string): void;
}

/** An empty answer calls `back`. */
export function orBack(question: Question, back: () => void): Question {
  return { ...question, answer: (text) => (text.trim() === "" ? back() : question.answer(text)) };
}

/** This connection, and the account or new name that it is trying. */
export function guessers(talk: Conversation, name: number | string): Guessers {
  return { world: talk.running.name, name, client: talk.peer };
}
