/** What students have left with `tell teacher`, and the teacher's answers. */
import type { Desk } from "../../../../shared/desk.ts";
import { counted } from "../../../../shared/text.ts";
import { element, find, onPress, redraw, setText } from "../dom.ts";
import { keep, recall } from "../tab-memory.ts";
import { keyedLink } from "./controls.ts";
import { showDialog } from "./dialog.ts";
import { seen } from "./seen.ts";
import { manage } from "./student.ts";

const opener = find("messages", HTMLButtonElement);
const list = element("ul", "scrolls inbox");
let readUpTo = Number(recall("messages read") ?? -1);

function itemOf({ order, id, name, day, text }: Desk["messages"][number]): HTMLElement {
  const writer = keyedLink(order, name, () => manage(id));
  return element("li", "", writer, element("span", "note", ` day ${day} `), text);
}

export function showMessages({ messages }: Desk): void {
  if (list.isConnected) {
    redraw(list, messages.map(itemOf));
    readUpTo = messages[0]?.order ?? readUpTo;
    keep("messages read", String(readUpTo));
  }
  const unread = messages.filter(({ order }) => order > readUpTo).length;
  opener.hidden = messages.length === 0;
  opener.classList.toggle("main", unread > 0);
  setText("messages", unread > 0 ? counted(unread, "new message") : "Messages");
}

onPress("messages", () => {
  void showDialog("Messages", ["Press a name to answer.", list]).then(() => list.replaceChildren());
  showMessages(seen.desk as Desk);
});
