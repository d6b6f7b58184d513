/** The slips that students sign in with. The server keeps only hashes, so their passwords live in this page alone. */
import type { DeskStudent, Slip } from "../../../../shared/desk.ts";
import { counted, listed } from "../../../../shared/text.ts";
import { element, find, onPress, setShown, setText } from "../dom.ts";
import { drawQrCode, isThisComputer, joinAddress } from "../join-address.ts";
import { sayingWhy, showDialog } from "./dialog.ts";
import { postForJson } from "./requests.ts";
import { seen } from "./seen.ts";
import { showView } from "./views.ts";

/** By stamp, so that one which has been replaced, here or anywhere, is never printed. */
const passwords = new Map<string, string>();
/** The players whose slips this page has made, and may have printed. */
const madeFor = new Set<string>();

const waiting = () => [...seen.students.values()].filter(({ unused }) => unused);

/** Returns how many had a password. */
export function keepSlips(slips: readonly Slip[]): number {
  const fresh = slips.filter(({ password }) => password !== "");
  for (const { name, stamp, password } of fresh) {
    passwords.set(stamp, password);
    madeFor.add(name);
  }
  return fresh.length;
}

function replacedNote(): string {
  const names = waiting().flatMap(({ name, stamp }) => (madeFor.has(name) && !passwords.has(stamp) ? [name] : []));
  if (names.length === 0) return "";
  const whose = names.length > 3 ? counted(names.length, "student") : listed(names);
  return `The slips made here no longer work for ${whose}, who got a newer slip or password.`;
}

/** The students who share a full name, and so can tell their slips apart only by their IDs. */
function namesakes(): Set<DeskStudent> {
  const compare = new Intl.Collator(undefined, { sensitivity: "base", ignorePunctuation: true }).compare;
  const sorted = [...seen.students.values()].sort((a, b) => compare(a.fullName, b.fullName));
  const isLike = (student: DeskStudent, other?: DeskStudent) =>
    other && compare(student.fullName, other.fullName) === 0;
  return new Set(sorted.filter((student, i) => isLike(student, sorted[i - 1]) || isLike(student, sorted[i + 1])));
}

function slipOf({ fullName, name, studentId, stamp }: DeskStudent, address: URL, needsId: boolean): HTMLElement {
  const qr = find("qr", SVGElement).cloneNode(true) as SVGElement;
  qr.removeAttribute("id");
  const fact = (term: string, value: string) => [element("dt", "", term), element("dd", "", value)];
  const facts = element("dl", "", ...fact("Name", name), ...fact("One-time password", passwords.get(stamp) ?? ""));
  const steps = element("p", "", "To play Zuckerville, scan the code or open");
  const last = element("p", "", element("strong", "", address.href));
  return element(
    "li",
    "slip",
    qr,
    element("h3", "", needsId ? `${fullName} (${studentId})` : fullName),
    facts,
    steps,
    last,
  );
}

function noteFor(printable: number, lacking: number, address: URL): string {
  if (printable + lacking === 0) return "Nobody on a class list is waiting for a slip.";
  return [
    printable > 0 && `Print ${printable === 1 ? "it" : "them"} now: the passwords are gone when this page closes.`,
    lacking > 0 && `This page has no slip for ${counted(lacking, "student")} who never signed in.`,
    isThisComputer(address) && "The address works on this computer only. Start the server with --host 0.0.0.0.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function showSlips(): void {
  for (const id of ["dead-slips", "dead-slips-again"]) setText(id, replacedNote());
  if (find("slips").hidden) return find("sheet").replaceChildren();
  const address = joinAddress(seen.desk.town?.world ?? "", seen.lanHost);
  drawQrCode(find("qr", SVGElement), address);
  const all = waiting();
  const printable = all.filter(({ stamp }) => passwords.has(stamp));
  const alike = namesakes();
  find("sheet").replaceChildren(...printable.map((each) => slipOf(each, address, alike.has(each))));
  setText("slips-title", printable.length > 0 ? counted(printable.length, "slip") : "Slips");
  setText("slips-note", noteFor(printable.length, all.length - printable.length, address));
  setShown("print", printable.length > 0);
  setShown("new-slips", all.length > 0);
}

export function openSlips(open = true): void {
  showView(open ? "slips" : "desk");
  showSlips();
  find(open ? "slips-back" : "show-slips").focus();
}

async function makeNewSlips(): Promise<void> {
  const warning = `This is for the ${counted(waiting().length, "student")} who never signed in. Their old slips stop working.`;
  if (!(await showDialog("Make new slips?", [warning], "Make them"))) return;
  keepSlips(await postForJson<Slip[]>("slips.csv", ""));
  showSlips();
}

onPress("show-slips", () => openSlips());
onPress("slips-back", () => openSlips(false));
onPress("print", () => print());
onPress("new-slips", () => sayingWhy(makeNewSlips()));
