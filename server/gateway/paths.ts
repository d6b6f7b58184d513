import { TABLE_NAMES } from "../../shared/classic/index.ts";
import { listed } from "../../shared/text.ts";

const WORLD_PAGES = ["board", "scores.csv", "days.csv"] as const;

export const NO_SUCH_PLACE = `There is no such world or table here. A world is at / or /w/NAME, and a table at /classic/TABLE: ${listed(TABLE_NAMES, "or")}.`;

export type Target =
  | { kind: "world"; name: string; page: "play" | (typeof WORLD_PAGES)[number] }
  | { kind: "table"; name: string }
  | { kind: "other"; path: string };

/** What a request's URL asks for. `/` is the first world. */
export function targetOf(url: string | undefined, firstWorld: string): Target {
  const path = (url ?? "/").replace(/[?#].*/s, "");
  const [first, name, page, extra] = path.toLowerCase().split("/").filter(Boolean);
  if (first === undefined) return { kind: "world", name: firstWorld, page: "play" };
  if (first === "classic" && page === undefined) return { kind: "table", name: name ?? "" };
  const known = page === undefined ? "play" : WORLD_PAGES.find((each) => each === page);
  if (first === "w" && name !== undefined && known && extra === undefined) return { kind: "world", name, page: known };
  return { kind: "other", path };
}

/** Spelled out in full for an owner, whose first world may be another. */
export function pathOf({ name, page }: Extract<Target, { kind: "world" }>): string {
  return page === "play" ? `/w/${name}` : `/w/${name}/${page}`;
}
