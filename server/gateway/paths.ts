import { TABLE_NAMES } from "../../shared/classic/index.ts";
import { listed } from "../../shared/text.ts";
import { PLAY, WORLD_ROUTES, type WorldRoute } from "./world-routes.ts";

export const NO_SUCH_PLACE = `There is no such world or table here. A world is at / or /w/NAME, and a table at /classic/TABLE: ${listed(TABLE_NAMES, "or")}.`;

export interface WorldTarget {
  readonly kind: "world";
  readonly name: string;
  /** The route's key in `WORLD_ROUTES`. */
  readonly leaf: string;
  readonly route: WorldRoute;
}

export type Target = WorldTarget | { kind: "table"; name: string } | { kind: "other"; path: string };

export function playTarget(name: string): WorldTarget {
  return { kind: "world", name, leaf: "", route: PLAY };
}

/** What a request's URL asks for. `/` is the first world. */
export function targetOf(url: string | undefined, firstWorld: string): Target {
  const path = (url ?? "/").replace(/[?#].*/s, "");
  const [first, name, ...rest] = path.toLowerCase().split("/").filter(Boolean);
  const leaf = rest.join("/");
  if (first === undefined) return playTarget(firstWorld);
  if (first === "classic" && leaf === "") return { kind: "table", name: name ?? "" };
  const route = WORLD_ROUTES.get(leaf);
  if (first === "w" && name !== undefined && route) return { kind: "world", name, leaf, route };
  return { kind: "other", path };
}

/** Always names the world, since `/` may be another world on the server that the request is passed to. */
export function pathOf({ name, leaf }: WorldTarget): string {
  return leaf === "" ? `/w/${name}` : `/w/${name}/${leaf}`;
}
