/** Players on real sockets. */
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { JSON_SUBPROTOCOL } from "../../shared/wire.ts";
import { TEACHER_KEY } from "./processes.ts";

export const PASSWORD = "correct horse";

class Player {
  /** Every frame so far. */
  frames = [];
  #unread = [];
  #waiters = [];
  #isClosed = false;

  constructor(url, protocols, options, decode) {
    this.socket = new WebSocket(url, protocols, options);
    this.socket.on("error", () => undefined);
    this.socket.on("message", (data) => {
      const frame = decode(data.toString());
      this.frames.push(frame);
      this.#unread.push(frame);
      this.#wake();
    });
    /** Resolves with the close code. */
    this.closed = new Promise((resolve) => {
      this.socket.on("close", (code) => {
        this.#isClosed = true;
        this.#wake();
        resolve(code);
      });
    });
    onTestFinished(() => this.socket.terminate());
  }

  /** Takes the first unread frame that `wanted` accepts, waiting for it if need be. */
  async next(wanted = () => true) {
    for (;;) {
      const index = this.#unread.findIndex(wanted);
      if (index >= 0) return this.#unread.splice(index, 1)[0];
      if (this.#isClosed) throw new Error(`The socket closed. Its last frame: ${JSON.stringify(this.frames.at(-1))}`);
      await new Promise((resolve) => this.#waiters.push(resolve));
    }
  }

  forgetUnread() {
    this.#unread = [];
  }

  #wake() {
    for (const wake of this.#waiters.splice(0)) wake();
  }
}

/** What wscat sees. */
export class TextPlayer extends Player {
  constructor(url, options = {}) {
    super(url, [], options, (text) => text);
  }

  /** Resolves with the next frame that ends in a prompt or a goodbye. With the clock running, that may be an event. */
  type(line) {
    this.forgetUnread();
    this.socket.send(line);
    return this.next((frame) => /(: |Goodbye!|days?\.)$/.test(frame));
  }

  hears(pattern) {
    return this.next((frame) => pattern.test(frame));
  }
}

/** What the bundled clients see. Each frame also gets `text`, its lines joined. */
export class JsonPlayer extends Player {
  #id = 0;

  constructor(url, options = {}) {
    super(url, [JSON_SUBPROTOCOL], options, (text) => {
      const frame = JSON.parse(text);
      return Object.defineProperty(frame, "text", { value: frame.lines?.join("\n") });
    });
  }

  get state() {
    return this.frames.findLast((frame) => frame.state)?.state;
  }

  request(fields) {
    const id = ++this.#id;
    this.socket.send(JSON.stringify({ id, ...fields }));
    return this.next((frame) => frame.id === id);
  }

  /** Types each line in turn, and resolves with the last reply. */
  async type(...lines) {
    let reply;
    for (const line of lines) reply = await this.request({ line });
    return reply;
  }

  event(kind) {
    return this.next((frame) => frame.kind === kind);
  }

  hears(pattern) {
    return this.next((frame) => frame.type === "event" && pattern.test(frame.text));
  }
}

/** Connects, and reads the first frame. */
export async function connect(url, Kind = JsonPlayer, options = {}) {
  const player = new Kind(url, options);
  await Promise.all([once(player.socket, "open"), player.next()]);
  return player;
}

/** Signs up or in over JSON. The player's `welcome` is the reply that did it, and `token` its resume token. */
export async function join(url, name, { password = PASSWORD, code, ...options } = {}) {
  const player = await connect(url, JsonPlayer, options);
  const { ask } = await player.type(name);
  const welcome = await player.type(...(ask === "code" ? [code] : []), password);
  if (!welcome.state) throw new Error(`${name} did not get in: ${welcome.text}`);
  return Object.assign(player, { welcome, token: welcome.resume });
}

export async function joinAsText(url, name, password = PASSWORD) {
  const player = await connect(url, TextPlayer);
  await player.type(name);
  return Object.assign(player, { welcome: await player.type(password) });
}

export async function joinAsTeacher(url, name = "Teach", options = {}) {
  const teacher = await join(url, name, options);
  await teacher.type("teacher", TEACHER_KEY);
  return teacher;
}

/** For a test of exactly what is on a screen: these stop the lines that nobody asked for. */
export const QUIET = "errands off; set chatter off";

/** Makes an account that has asked for quiet, and signs it out again. */
export async function signUpQuietly(url, name) {
  const player = await join(url, name);
  await player.type(QUIET, "quit");
}
