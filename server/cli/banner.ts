/** What a server prints as it opens: where its data is, and how to join. */
import { existsSync } from "node:fs";
import { columns } from "../../shared/columns.ts";
import type { Config } from "../config.ts";
import { lanHost } from "../gateway/addresses.ts";
import type { RunningServer } from "../server.ts";

/** The exact lines that a student types, for each world. */
export function joinLines(config: Config, url: string) {
  return config.worlds.map(({ name }) => {
    // Which world is at / depends on the flags, so a class among several is given the address that cannot change.
    const socket = config.worlds.length === 1 ? url : `${url}/w/${name}`;
    const pages = `${url}/w/${name}`.replace(/^ws/, "http");
    return {
      world: name,
      browser: socket.replace(/^ws/, "http"),
      client: `zuckerville ${socket}`,
      checkout: `npm run play -- ${socket}`,
      wscat: `wscat -c ${socket}`,
      board: `${pages}/board`,
      desk: `${pages}/desk`,
    };
  });
}

export function banner(config: Config, { url, telnetPort }: RunningServer, data: string): string {
  const host = new URL(url).hostname.replaceAll(/^\[|\]$/g, "");
  const telnet =
    telnetPort === undefined ? [] : [["With telnet (unencrypted)", `telnet ${host} ${telnetPort}`] as const];
  const worlds = joinLines(config, url).flatMap(({ world, browser, client, checkout, wscat, board, desk }) => [
    "",
    `To join "${world}":`,
    ...columns([
      ["In a browser", browser],
      ["With the client", client],
      ["From a checkout", checkout],
      ["With wscat", wscat],
      ...telnet,
      ["The projector board", board],
      ["The teacher's desk", desk],
    ]),
  ]);
  const reach = lanHost(config.host) ? [] : ["", "Only this machine can join. For a classroom, add: --host 0.0.0.0"];
  if (lanHost(config.host) && existsSync("/.dockerenv"))
    reach.push("", "That address is the container's. Give out its host's address instead.");
  return ["", `Zuckerville is open. Its data is in ${data}`, ...worlds, ...reach, ""].join("\n");
}
