import { JSON_SUBPROTOCOL } from "../../../shared/wire.ts";
import { TELNET_FRAMING } from "./telnet-framing.ts";
import { JSON_FRAMING, TEXT_FRAMING, type Framing } from "./framing.ts";

const FRAMINGS = new Map([
  [JSON_SUBPROTOCOL, JSON_FRAMING],
  // Only our own servers ask for this one, when they pass a telnet client on.
  ["zuckerville.v1.telnet", TELNET_FRAMING],
]);

export function chooseSubprotocol(offered: Iterable<string>): string | undefined {
  return [...offered].find((name) => FRAMINGS.has(name));
}

/** For a `Sec-WebSocket-Protocol` header. */
export function framingFor(header = ""): Framing {
  return FRAMINGS.get(chooseSubprotocol(header.split(/\s*,\s*/)) ?? "") ?? TEXT_FRAMING;
}

export function subprotocolsFor(framing: Framing): string[] {
  return [...FRAMINGS.keys()].filter((name) => FRAMINGS.get(name) === framing);
}
