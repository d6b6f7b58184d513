/** The play page: a console on the JSON protocol. It holds no game rules. */
import { Connection, type Phase } from "../../../../shared/client/connection.ts";
import { mayHoldSecret } from "../../../../shared/client/history.ts";
import { NewPassword, PASSWORDS_DIFFER } from "../../../../shared/client/new-password.ts";
import { LIMITS } from "../../../../shared/limits.ts";
import type { ServerMessage } from "../../../../shared/protocol.ts";
import { counted, reasonOf, wordsOf } from "../../../../shared/text.ts";
import { find, setShown, setText, socketAddress } from "../dom.ts";
import { keep, recall } from "../tab-memory.ts";
import { Editor } from "./editor.ts";
import { echo, print } from "./scrollback.ts";
import { showStatus } from "./status.ts";

const connection = new Connection({
  url: socketAddress(),
  WebSocket,
  resume: recall("resume"),
  onFrame: showFrame,
  onPhase: showPhase,
});
const editor = new Editor({ enter, complete: (text) => connection.complete(text) });
const newPassword = new NewPassword();
const again = find("again", HTMLButtonElement);
/** Lines go one at a time, because only each reply tells whether the next line is a secret. */
const waiting: string[] = [];
let saidGoodbye = false;

function refresh(): void {
  if (connection.question) editor.ask(newPassword.asking(connection.question));
  showStatus(connection.state, connection.status());
}

function showFrame(frame: ServerMessage): void {
  if (frame.type === "event") print(frame.kind, frame.lines);
  else print(frame.ok ? "reply" : "refusal", frame.lines);
  saidGoodbye = frame.prompt === undefined && (frame.type === "reply" || frame.kind === "goodbye");
  keep("resume", connection.token);
  refresh();
}

function showPhase(phase: Phase, before: Phase): void {
  setText("trouble", phase === "reconnecting" ? "The town is not answering. Knocking again…" : "");
  // Half a password must not be left in a field that is about to show its text.
  if (before === "online" && connection.question?.secret) editor.clear();
  if (phase === "online" && before === "reconnecting") print("notice", ["Connected again."]);
  if (phase !== "closed") return;
  if (connection.ending?.reached) keep("resume", undefined);
  else print("warning", ["The town did not answer. Check that its server is running, then try again."]);
  if (connection.ending?.reached && !saidGoodbye) print("warning", ["The connection has closed."]);
  setShown("entry", false);
  setShown("again", true);
  again.focus();
}

async function answer(line: string): Promise<void> {
  const { question } = connection;
  if (!question) return;
  const shown = !question.ask && mayHoldSecret(line) ? `${wordsOf(line)[0]} …` : line;
  echo(newPassword.asking(question).prompt, question.secret ? "" : shown);
  editor.remember(line, question);
  const next = newPassword.take(line, question);
  if (next === "differs") print("refusal", [PASSWORDS_DIFFER]);
  const refused = next === "differs" || (next === "send" && !(await connection.send(line)).ok);
  // Lines pasted after a refused answer would answer the wrong questions, and one of them may be a password.
  const dropped = refused && question.ask ? waiting.splice(1).length : 0;
  if (dropped > 0) print("warning", [`Not sent: ${counted(dropped, "more line")}.`]);
  refresh();
}

async function answerAll(): Promise<void> {
  try {
    for (let line = waiting[0]; line !== undefined; line = waiting[0]) {
      await answer(line);
      waiting.shift();
    }
  } catch (error) {
    const dropped = waiting.splice(0).length - 1;
    print("warning", [reasonOf(error), ...(dropped > 0 ? [`Not sent: ${counted(dropped, "more line")}.`] : [])]);
  }
}

function enter(lines: string[]): boolean {
  if (connection.phase !== "online") {
    print("warning", ["Not sent: there is no connection. Send it again when the town is back."]);
    return false;
  }
  if (waiting.length + lines.length > LIMITS.waitingLines) {
    print("refusal", [`Not sent: only ${LIMITS.waitingLines} lines can wait their turn. Paste fewer.`]);
    return false;
  }
  const idle = waiting.length === 0;
  waiting.push(...lines);
  if (idle) void answerAll();
  return true;
}

again.addEventListener("click", () => location.reload());
// A click on the game's text puts the cursor back, unless it was to select something.
find("log", HTMLElement).addEventListener("click", () => {
  if (matchMedia("(pointer: fine)").matches && getSelection()?.isCollapsed) find("line", HTMLElement).focus();
});
setInterval(() => showStatus(connection.state, connection.status()), 200);
