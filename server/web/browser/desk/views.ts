/** The desk shows one of its views at a time. */
import { find, onPress, setPressed, setShown } from "../dom.ts";
import { keep, recall } from "../tab-memory.ts";

const TABS = ["desk", "work"] as const;
type View = (typeof TABS)[number] | "slips";

let current: View = recall("view") === "work" ? "work" : "desk";

export function showView(view = current): void {
  current = view;
  keep("view", view === "work" ? view : undefined);
  for (const each of [...TABS, "slips"]) setShown(each, each === view);
  for (const tab of TABS) setPressed(find(`show-${tab}`), tab === view);
  setShown("views", view !== "slips");
}

for (const tab of TABS) onPress(`show-${tab}`, () => showView(tab));
