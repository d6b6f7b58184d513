/** What every card of the desk shares: its link, and what the server has told it. */
import type { Desk, DeskStudent } from "../../../../shared/desk.ts";
import type { Link } from "./link.ts";

export const seen: { link?: Link; desk: Partial<Desk>; students: Map<number, DeskStudent>; lanHost: string | null } = {
  desk: {},
  students: new Map(),
  lanHost: null,
};

/** The address of one of this town's pages or files. */
export function besideDesk(leaf: string): string {
  return location.pathname.replace(/desk\/*$/i, leaf);
}
