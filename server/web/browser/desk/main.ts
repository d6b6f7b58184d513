/** The teacher's desk. */
import { clockText, dayText } from "../../../../shared/client/status.ts";
import type { Desk, DeskMessage } from "../../../../shared/desk.ts";
import { find, onPress, onSubmit, setShown, setText } from "../dom.ts";
import { joinAddress } from "../join-address.ts";
import { ignoreDoublePresses } from "../presses.ts";
import { showSky, showWorks } from "../sky.ts";
import { keep, recall } from "../tab-memory.ts";
import { showClass } from "./class.ts";
import { showFiles } from "./files.ts";
import { showLesson } from "./lesson.ts";
import { Link } from "./link.ts";
import { showMessages } from "./messages.ts";
import { showResults, watch } from "./results.ts";
import { seen } from "./seen.ts";
import { showSlips } from "./slips.ts";
import { showTalk } from "./talk.ts";
import { showTournament } from "./tournament.ts";
import { showView } from "./views.ts";
import { showWork } from "./work/view.ts";

const keyField = find("key", HTMLInputElement);

function showHeader({ calendar, town }: Desk): void {
  const { clock } = calendar;
  showSky(dayText(calendar), clockText(clock, clock.ticksLeft), 1 - clock.ticksLeft / clock.dayTicks);
  showWorks(calendar.works);
  setText("summary", `Zuckerville · ${town.world}`);
  setText("address", `Students open ${joinAddress(town.world, seen.lanHost).href}`);
  document.title = `The desk of ${town.world} · Zuckerville`;
}

function changed({ desk, students, gone, lanHost }: Extract<DeskMessage, { type: "desk" }>, isFirst: boolean): void {
  if (isFirst) {
    keep("key", seen.link?.key);
    setText("trouble", "");
    setShown("gate", false);
    showView();
    seen.students.clear();
    watch();
  }
  seen.lanHost = lanHost;
  // A socket's first message has every part.
  const whole = Object.assign(seen.desk, desk) as Desk;
  for (const id of gone) seen.students.delete(id);
  for (const student of students) seen.students.set(student.id, student);
  for (const draw of [showHeader, showLesson, showTalk, showMessages, showResults, showFiles]) draw(whole);
  showWork();
  showTournament(whole);
  // A class of thousands is too long to draw every second.
  if (!isFirst && students.length + gone.length === 0) return;
  showClass();
  showSlips();
}

/** Loading afresh is the sure way to leave nothing of the class in the page. */
function lock(): void {
  keep("key", undefined);
  location.reload();
}

function showGate(reason: string): void {
  if (seen.desk.town) return lock();
  delete seen.link;
  keep("key", undefined);
  setText("trouble", "");
  setShown("gate", true);
  setText("gate-reason", reason);
  keyField.focus();
}

function lost(reason: string): void {
  setText("trouble", reason);
  // With no link there is no telling whether time passes.
  setText("countdown", "");
}

function connect(key: string): void {
  seen.link = new Link(key, { changed, wrongKey: showGate, lost });
}

ignoreDoublePresses();
onPress("leave", lock);
onSubmit(find("gate", HTMLFormElement), () => {
  if (seen.link) return;
  setText("gate-reason", "Checking…");
  connect(keyField.value.trim());
  keyField.value = "";
});

const remembered = recall("key");
if (remembered) connect(remembered);
else showGate("");
