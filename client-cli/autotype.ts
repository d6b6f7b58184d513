import type { Playable } from "./client.ts";

export interface PlayOptions {
  readonly name?: string | undefined;
  readonly plain?: boolean | undefined;
}

/** The lines that flags type for the player. Each is typed once, and shown like any other. */
export class Autotype {
  #name: string | undefined;
  #pictures: string | undefined;

  constructor({ name, plain }: PlayOptions) {
    this.#name = name;
    this.#pictures = plain ? "set pictures off" : undefined;
  }

  next(game: Playable): string | undefined {
    let line: string | undefined;
    if (game.question?.ask === "name") [line, this.#name] = [this.#name, undefined];
    else if (game.status() && !game.question?.ask) [line, this.#pictures] = [this.#pictures, undefined];
    return line;
  }
}
