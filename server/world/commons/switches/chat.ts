/** The switch for talk, which the news obeys too. */
import type { WorldReader } from "../../core/module.ts";
import { isAllowed, type Switch } from "./switches.ts";

export const CHAT: Switch = {
  name: "chat",
  startsOn: true,
  detail: "Chat off stops all talk, open offers too. A student can still use tell to reach a teacher.",
};

/** Whether a text is up for those who do not ignore its author. */
export function isPublic(reader: WorldReader, author: number): boolean {
  const { muted, banned } = reader.account(author);
  return reader.isTeacher(author) || (!muted && !banned && isAllowed(reader, CHAT));
}
