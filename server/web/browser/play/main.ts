/** The play page: a console on the JSON protocol. It holds no game rules. */
import { onPress } from "../dom.ts";
import { ignoreDoublePresses } from "../presses.ts";
import { CommandLine } from "./command-line.ts";
import { keepTypingOnTheLine } from "./focus.ts";
import { MoveButtons } from "./move-buttons.ts";
import { Visit } from "./visit.ts";

const commandLine: CommandLine = new CommandLine({
  enter: (lines) => visit.enter(lines),
  complete: (text) => visit.complete(text),
});
const buttons: MoveButtons = new MoveButtons((line) => visit.enter([line]));
let visit = new Visit(commandLine, buttons);

onPress("sign-out", () => visit.signOut());
// Not a reload: that would fail during an outage, and end a sign-out that is still waiting for the link.
onPress("again", () => (visit = new Visit(commandLine, buttons)));
onPress("show-code", () => visit.workshop.toggle());
// A tablet may close a hidden tab without a word.
document.addEventListener("visibilitychange", () => void visit.workshop.save());
addEventListener("beforeunload", (event) => {
  if (visit.workshop.isAtRisk) event.preventDefault();
});
keepTypingOnTheLine();
ignoreDoublePresses();
setInterval(() => visit.showStatus(), 200);
