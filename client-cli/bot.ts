/** What a program needs beyond the client: signing in, and a turn each day. */
import { setTimeout as delay } from "node:timers/promises";
import { ConnectionError, TEMPORARY_REFUSALS } from "../shared/client/connection.ts";
import type { Ask, Reply, ServerMessage, State } from "../shared/protocol.ts";
import { Refusal } from "../shared/refusal.ts";
import { CLOSE } from "../shared/wire.ts";
import { Client, until } from "./client.ts";

const RETRY_MS = 1000;
/** Lets the town show who is a bot. */
const BOT_HEADERS = { "x-zuckerville-bot": "1" };
const SIGNED_OUT = "The server no longer accepts this sign-in. Connect again.";

export interface ConnectOptions {
  /** A new name is signed up, and a known one signed in. */
  readonly name: string;
  readonly password: string;
  /** Needed only to sign up in a world that has one. */
  readonly joinCode?: string | undefined;
  /** Hears every reply and event, in order. */
  readonly onMessage?: (message: ServerMessage) => void;
}

export interface Bot {
  /** The latest that the server has told. */
  readonly state: State;
  /** Runs one line. A refusal is a reply with `ok: false`. Rejects with a `ConnectionError` if no reply can come. */
  send(line: string): Promise<Reply>;
  /**
   * Calls `turn` once a day and then sleeps, until `close()`. It waits out pauses and lost links.
   * A turn that one of them cuts short is called again, with the state as it then is.
   */
  eachDay(turn: (state: State) => void | Promise<void>): Promise<void>;
  close(): void;
}

/** Ends a turn that can go no further for now. */
class CutShort extends Error {}

/** A round sets the calendar back, so the day's number alone does not tell two days apart. */
export function dateOf(state: State): string {
  return `${state.round?.number ?? 0}/${state.day}`;
}

function closedError(client: Client): ConnectionError {
  const byUs = client.ending?.code === CLOSE.done;
  return new ConnectionError(client.farewell || (!byUs && client.trouble()) || "The connection is closed.");
}

class TownBot implements Bot {
  state: State;
  readonly #client: Client;
  /** During a turn, its day. A line that misses nightfall must not be spent on the next day. */
  #day: number | undefined;

  constructor(client: Client, state: State) {
    this.#client = client;
    this.state = state;
    client.events.prependListener("frame", (frame) => {
      this.state = frame.state ?? this.state;
    });
  }

  async send(line: string): Promise<Reply> {
    if (this.#day === undefined) {
      await until(this.#client, () => this.#client.phase === "online");
      return this.#request(line);
    }
    const reply = await this.#request(line).catch((error: unknown) => {
      throw error instanceof ConnectionError ? new CutShort(error.message) : error;
    });
    if (TEMPORARY_REFUSALS.has(reply.code)) await delay(RETRY_MS);
    else if (reply.code !== "paused" && reply.code !== "wrong_day") return reply;
    throw new CutShort(reply.lines.join(" "));
  }

  async eachDay(turn: (state: State) => void | Promise<void>): Promise<void> {
    const client = this.#client;
    let played: string | undefined;
    while (await this.#waitForTurn()) {
      const date = dateOf(this.state);
      this.#day = this.state.day;
      try {
        if (played !== date) await turn(this.state);
        played = date;
        if (dateOf(this.state) === date && !this.state.asleep) await this.#sleep();
      } catch (error) {
        if (!(error instanceof CutShort)) {
          client.close();
          throw error;
        }
      } finally {
        this.#day = undefined;
      }
    }
  }

  close(): void {
    this.#client.close();
  }

  async #request(line: string): Promise<Reply> {
    const client = this.#client;
    if (client.phase === "closed") throw closedError(client);
    // Signed out, the server is asking for a name, and would take this line as one.
    if (!client.state) throw new ConnectionError(SIGNED_OUT);
    return client.send(line, this.#day);
  }

  /** Waits until there is something to do. False once the bot has left of its own accord. */
  async #waitForTurn(): Promise<boolean> {
    const client = this.#client;
    const mayPlay = () => !this.state.clock.paused && !this.state.asleep;
    await until(client, () => client.phase === "online" && (!client.state || mayPlay()));
    if (client.ending?.code === CLOSE.done) return false;
    if (client.ending) throw closedError(client);
    if (client.state) return true;
    client.close();
    throw new ConnectionError(SIGNED_OUT);
  }

  async #sleep(): Promise<void> {
    const { code, lines } = await this.send("sleep anyway");
    if (code) throw new Refusal(code, ...lines);
  }
}

async function signIn(client: Client, { name, password, joinCode }: ConnectOptions): Promise<State> {
  const answers: Partial<Record<Ask, string>> = { name, password, newPassword: password, code: joinCode };
  await until(client, () => client.phase === "online");
  while (!client.state) {
    if (client.phase === "closed") throw closedError(client);
    const ask = client.question?.ask;
    if (!ask)
      throw new Error(`${client.url} is a classic table, and bots play in the town. For a table, use openTable.`);
    const answer = answers[ask];
    if (!answer) throw new Refusal("wrong_code", "This world asks new players for a join code, and none was given.");
    const reply = await client.send(answer);
    if (reply.code) throw new Refusal(reply.code, ...reply.lines);
    if (reply.prompt === undefined) await until(client, () => client.phase !== "online");
  }
  return client.state;
}

/** Signs in to a town. Rejects with a `Refusal` if the server says no, and a `ConnectionError` if none answers. */
export async function connect(address: string, options: ConnectOptions): Promise<Bot> {
  for (const field of ["name", "password"] as const) {
    if (typeof options?.[field] !== "string" || options[field] === "") {
      throw new TypeError(`A bot needs a ${field}: connect(address, { name, password }).`);
    }
  }
  const client = new Client(address, true, BOT_HEADERS);
  if (options.onMessage) client.events.on("frame", options.onMessage);
  try {
    return new TownBot(client, await signIn(client, options));
  } catch (error) {
    client.close();
    throw error;
  }
}
