/** The ways off the page: between a town and the classic tables, and out of every account that this tab holds. */
import { Connection } from "../../../../shared/client/connection.ts";
import { find, onPress, setShown } from "../dom.ts";
import { isServed, socketAddress } from "../network.ts";
import { keep, PATH, recallEverywhere } from "../tab-memory.ts";

/** The classic table that this page is at, if any. */
export const TABLE = /^\/classic\/([^/]+)/.exec(PATH)?.[1];

const tables = find("tables");
const opener = find("show-tables", HTMLButtonElement);
const toTown = find("to-town", HTMLAnchorElement);
/** A server has a town for each class, so a table's address says which one its player came from. */
const town = TABLE ? new URLSearchParams(location.search).get("town") : /^\/w\/([^/]+)/.exec(PATH)?.[1];

const accountsElsewhere = () => recallEverywhere("resume").filter(({ path }) => path !== PATH);

export const isSignedInElsewhere = () => accountsElsewhere().length > 0;

/** Otherwise Back would lead the next student into one of them. */
export function signOutElsewhere(): void {
  for (const { path, value } of accountsElsewhere()) {
    for (const name of ["resume", "work"]) keep(name, undefined, path);
    new Connection({ url: socketAddress(path), WebSocket, isServed, resume: value }).signOut();
  }
}

export function showWaysOut(isSignedInHere: boolean): void {
  setShown("sign-out", isSignedInHere || isSignedInElsewhere());
  setShown("show-code", isSignedInHere);
  opener.hidden = !isSignedInHere;
  if (opener.hidden) opener.setAttribute("aria-expanded", "false");
  tables.hidden = TABLE !== undefined || (isSignedInHere && opener.getAttribute("aria-expanded") === "false");
}

if (town) for (const link of tables.querySelectorAll("a")) link.search = new URLSearchParams({ town }).toString();
toTown.hidden = !TABLE;
toTown.pathname = town ? `/w/${encodeURIComponent(town)}` : (accountsElsewhere()[0]?.path ?? "/");
onPress("show-tables", () => {
  opener.setAttribute("aria-expanded", String(tables.hidden));
  showWaysOut(true);
});
