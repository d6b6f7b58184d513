import { nameKey } from "../../../shared/names.ts";
import { wait, type Clock } from "../../engine/clock.ts";
import type { Client } from "../client.ts";
import { FairQueue, type Queued } from "../../engine/fair-queue.ts";

/** Enough for the typos of a class that signs up all at once. */
const FREE_WRONG_TRIES = 100;
const MS_PER_WRONG_TRY = 2000;
/** So that a class of any size pays for its own typos. */
const TRIES_EARNED_BY_RIGHT_CODE = 2;

export function codeMatches(joinCode: string | null, typed: string): boolean {
  return joinCode === null || nameKey(typed.trim()) === nameKey(joinCode);
}

interface Try extends Queued {
  readonly client: Client;
  readonly isRight: boolean;
  readonly answer: (isRight: boolean) => void;
}

/**
 * Slows the guessing of one world's join code. Names and connections cost a guesser nothing, so wrong tries come out
 * of one allowance for the whole world. Once it is spent a right code waits too, or the wait would give it away.
 */
export class CodeGuard {
  readonly #clock: Clock;
  readonly #waiting = new FairQueue<Try>();
  readonly #hasBeenWrong = new WeakSet<Client>();
  #allowance: number;
  readonly #mostAllowance: number;
  #isRefilling = false;

  constructor(clock: Clock, limited: boolean) {
    this.#clock = clock;
    this.#allowance = this.#mostAllowance = limited ? FREE_WRONG_TRIES : Infinity;
  }

  /** Addresses take turns, and within one, so do the connections that have been wrong and those that have not. */
  matches(joinCode: string | null, typed: string, client: Client): Promise<boolean> {
    return new Promise((answer) => {
      const groups = [...client.addresses, this.#hasBeenWrong.has(client)];
      this.#waiting.add({ groups, client, isRight: codeMatches(joinCode, typed), answer });
      this.#answerWaiting();
      if (!this.#isRefilling) void this.#refill();
    });
  }

  #answerWaiting(): void {
    while (this.#allowance > 0) {
      const next = this.#waiting.takeNext();
      if (!next) return;
      const { client, isRight, answer } = next;
      if (!isRight) this.#hasBeenWrong.add(client);
      if (client.isOpen) this.#allow(isRight ? TRIES_EARNED_BY_RIGHT_CODE : -1);
      answer(isRight && client.isOpen);
    }
  }

  #allow(tries: number): void {
    this.#allowance = Math.min(this.#mostAllowance, this.#allowance + tries);
  }

  async #refill(): Promise<void> {
    this.#isRefilling = true;
    while (this.#allowance < this.#mostAllowance) {
      await wait(this.#clock, MS_PER_WRONG_TRY);
      // A guesser who hangs up on each try must not fill the memory.
      for (const each of this.#waiting) if (!each.client.isOpen) this.#waiting.delete(each);
      this.#allow(1);
      this.#answerWaiting();
    }
    this.#isRefilling = false;
  }
}
