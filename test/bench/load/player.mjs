/** A Zuckerville player, in either protocol. */
import { frameOf, RawSocket } from "./raw-socket.mjs";

export const TEACHER_KEY = "bench-teacher-key";

/** Text has no mark for an event. Most lack a prompt, and these are the others that the text workloads can cause. */
const PROMPTED_EVENT = /^(?:This is Zuckerville|The sun rises|Overnight:)/;

const PROTOCOLS = {
  text: { encode: (line) => line, isEvent: (message) => !message.endsWith(" ") || PROMPTED_EVENT.test(message) },
  json: {
    subprotocol: "zuckerville.v1.json",
    // A player has one request out at a time, so one id will do, and a frame can be reused.
    encode: (line) => JSON.stringify({ id: 1, line }),
    isEvent: (message) => message.startsWith('{"type":"event"'),
  },
};

const frames = { text: new Map(), json: new Map() };

export function nameOf(index) {
  return `Player${index}`;
}

export class Player extends RawSocket {
  #protocol;

  constructor(port, name, protocol, path) {
    super(port, { ...PROTOCOLS[protocol], path });
    this.name = name;
    this.#protocol = protocol;
  }

  frame(line) {
    const built = frames[this.#protocol];
    if (!built.has(line)) built.set(line, frameOf(PROTOCOLS[this.#protocol].encode(line)));
    return built.get(line);
  }

  /** Resolves with the whole reply, which must match `expected` if that is given. */
  async ask(line, expected) {
    this.send(this.frame(line));
    const reply = await this.nextReply();
    if (expected && !expected.test(reply)) throw new Error(`${this.name} typed "${line}", and got: ${reply}`);
    return reply;
  }

  async becomeTeacher() {
    await this.ask("teacher", /Teacher key/);
    await this.ask(TEACHER_KEY, /You are now a teacher/);
  }
}

/** Signs in, or signs up if the name is new. */
export async function signIn(port, name, protocol, path) {
  const player = await new Player(port, name, protocol, path).opened;
  await player.ask(name, /password: /i);
  await player.ask("bench-password", /Welcome/);
  return player;
}
