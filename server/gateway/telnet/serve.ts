/** Takes a telnet connection to its world. From there on it is a player like any other. */
import type { Socket } from "node:net";
import { LIMITS } from "../../../shared/limits.ts";
import { listed, quoted, wordsOf } from "../../../shared/text.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { within } from "../../engine/clock.ts";
import type { Directory } from "../directory.ts";
import { playTarget } from "../paths.ts";
import { enterWorld } from "../enter-world.ts";
import type { OpenSockets } from "../sockets/open-sockets.ts";
import { TELNET_FRAMING } from "../sockets/telnet-framing.ts";
import { TelnetPeer } from "./telnet-peer.ts";

/** How long the greeting waits for the window's size, which a client such as nc never gives. */
const SIZE_WAIT_MS = 300;
const MOST_LISTED = 20;
const TOO_SLOW = `Choosing a world is limited to ${LIMITS.signInMs / 60_000} minutes.`;

type NextLine = () => Promise<string | undefined>;

/** Undefined if the client went away instead. */
async function chooseWorld(peer: TelnetPeer, nextLine: NextLine, directory: Directory) {
  const { names } = directory;
  const [first = ""] = names;
  if (names.length <= 1) return first;
  const choices = names.length <= MOST_LISTED ? listed(names, "or") : "the NAME in your class's address, /w/NAME";
  const ask = (line: string) => {
    const lines = [`${line} Type ${choices}. Enter alone means ${first}.`];
    peer.send(TELNET_FRAMING.reply(null, { lines, prompt: "World: " }));
  };
  const cancelDeadline = peer.closeAfter(LIMITS.signInMs, TOO_SLOW);
  try {
    ask("This server has several worlds.");
    for (let line = await nextLine(); line !== undefined; line = await nextLine()) {
      const typed = wordsOf(line).join(" ");
      const name = typed.replace(/^.*\/w\/|\/$/g, "") || first;
      if (directory.has(name)) return name;
      if (typed === "quit") peer.close(CLOSE.done, ["Goodbye!"]);
      peer.wasted(line.length);
      ask(`There is no world called ${quoted(line)}.`);
    }
    return undefined;
  } finally {
    cancelDeadline();
  }
}

export async function serveTelnet(socket: Socket, sockets: OpenSockets, directory: Directory): Promise<void> {
  const arrival = { socket, framing: TELNET_FRAMING, isBot: false, isProxied: false, forwardedFor: undefined };
  const peer = new TelnetPeer(arrival, sockets);
  const accept = sockets.add(arrival, () => peer);
  if (!accept()) return;

  const lines = peer.lines();
  // The socket is read only while a line is wanted, so ask for one now, or the window's size would never be read.
  let early: ReturnType<typeof lines.next> | undefined = lines.next();
  await within(sockets.clock, SIZE_WAIT_MS, Promise.race([peer.sized, early]));
  const nextLine: NextLine = async () => {
    const next = early ?? lines.next();
    early = undefined;
    return (await next).value;
  };

  const name = await chooseWorld(peer, nextLine, directory);
  const refusal = name && (await enterWorld(directory, playTarget(name), arrival, accept));
  if (refusal) peer.close(CLOSE.moved, [refusal]);
  for (let line = await nextLine(); line !== undefined; line = await nextLine()) peer.listener?.receive(line);
}
