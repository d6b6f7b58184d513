/** A round's make-ups, under its standings. */
import type { DeskResults } from "../../../../shared/desk.ts";
import { element } from "../dom.ts";
import { act } from "./commands.ts";
import { keyedLink, rowHeading } from "./controls.ts";

export function makeupTables({ round, makeups }: DeskResults): HTMLElement[] {
  const rows = makeups.map(({ name, standing }) => {
    const takeBack = keyedLink(`makeup ${name}`, "Take back", () =>
      act(`makeup ${name} round ${round} off`, { yes: "Take back" }),
    );
    takeBack.setAttribute("aria-label", `Take back ${name}'s make-up of round ${round}`);
    return element("tr", "", rowHeading(name), element("td", "", standing, " ", takeBack));
  });
  const table = element("table", "makeups", element("caption", "", "Make-ups"), element("tbody", "", ...rows));
  return rows.length > 0 ? [table] : [];
}
