/** All that a world serves. A new page, kind of socket or file is one entry here, and works through any server. */
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Page } from "../web/pages.ts";
import { getGradebook, postGradebook } from "./desk/gradebook.ts";
import { postRoster, postSlips } from "./desk/roster.ts";
import { DeskSession } from "./desk/session.ts";
import { exported } from "./http/exports.ts";
import type { RunningWorld } from "./running-world.ts";
import { BoardViewer } from "./sessions/board-feed.ts";
import { TownSession } from "./sessions/town-session.ts";
import type { Peer } from "./sockets/peer.ts";

/** Runs on the world's owner. It has `queryOf` and `readBody` for the rest of the request. */
export type FileHandler = (running: RunningWorld, request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface WorldRoute {
  /** What a browser gets here. Any server can answer, as it is the same for every world. */
  readonly page?: Page;
  /** What a WebSocket gets here. It runs on the world's owner. */
  readonly socket?: (peer: Peer, running: RunningWorld) => { open(): void };
  /** The socket speaks JSON without asking for the subprotocol. */
  readonly alwaysJson?: true;
  readonly get?: FileHandler;
  readonly post?: FileHandler;
}

export const PLAY: WorldRoute = { page: "play", socket: (peer, running) => new TownSession(peer, running) };

/** By what follows `/w/NAME/`. */
export const WORLD_ROUTES = new Map<string, WorldRoute>([
  ["", PLAY],
  ["board", { page: "board", alwaysJson: true, socket: (peer, running) => new BoardViewer(peer, running) }],
  ["desk", { page: "desk", alwaysJson: true, socket: (peer, running) => new DeskSession(peer, running) }],
  ["scores.csv", { get: exported("scores") }],
  ["days.csv", { get: exported("days") }],
  ["grades.csv", { get: exported("grades") }],
  ["roster.csv", { post: postRoster }],
  ["gradebook.csv", { get: getGradebook, post: postGradebook }],
  ["slips.csv", { post: postSlips }],
]);
