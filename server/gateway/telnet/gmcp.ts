/** GMCP: data beside the text, from which a MUD client draws its gauges, its map and its chat window. */
import { z } from "zod";
import type { Output } from "../sockets/telnet-framing.ts";

const MESSAGES = ["Char.Name", "Char.Vitals", "Room.Info", "Comm.Channel.Text"] as const;
type Message = (typeof MESSAGES)[number];

const modulesSchema = z.array(z.string());

/** The messages in a list of modules, such as `["Char 1", "Room 1"]`. Undefined if it is no such list. */
function messagesIn(json: string): Message[] | undefined {
  try {
    const modules = modulesSchema.parse(JSON.parse(json)).map((each) => `${each.split(" ")[0]?.toLowerCase()}.`);
    return MESSAGES.filter((name) => modules.some((module) => `${name.toLowerCase()}.`.startsWith(module)));
  } catch {
    return undefined;
  }
}

export class Gmcp {
  readonly #send: (message: string) => void;
  /** Everything, until the client lists what it supports. */
  #wanted = new Set<Message>(MESSAGES);
  /** The player as last seen, which a client that starts to listen is told at once. */
  readonly #latest = new Map<Message, string>();

  constructor(send: (message: string) => void) {
    this.#send = send;
  }

  /** The rest, `Core.Hello` included, need no answer. */
  receive(message: string): void {
    const [, name = "", json = ""] = /^\s*([\w.]+)(.*)$/s.exec(message) ?? [];
    if (/^core\.ping$/i.test(name)) return this.#send("Core.Ping");
    const change = /^core\.supports\.(set|add|remove)$/.exec(name.toLowerCase())?.[1];
    const listed = change && messagesIn(json);
    if (!listed) return;
    const before = this.#wanted;
    const kept = change === "set" ? [] : [...before].filter((each) => !listed.includes(each));
    this.#wanted = new Set(change === "remove" ? kept : [...kept, ...listed]);
    this.repeat((each) => !before.has(each));
  }

  repeat(isNew: (name: Message) => boolean = () => true): void {
    for (const [name, json] of this.#latest) if (isNew(name)) this.#post(name, json);
  }

  show({ player, said }: Output): void {
    if (said) this.#post("Comm.Channel.Text", JSON.stringify(said));
    if (!player) return;
    this.#update("Char.Name", { name: player.name, fullname: player.name });
    this.#update("Char.Vitals", player.vitals);
    this.#update("Room.Info", player.room);
  }

  #update(name: Message, value: unknown): void {
    const json = JSON.stringify(value);
    if (this.#latest.get(name) !== json) this.#post(name, json);
    this.#latest.set(name, json);
  }

  #post(name: Message, json: string): void {
    if (this.#wanted.has(name)) this.#send(`${name} ${json}`);
  }
}
