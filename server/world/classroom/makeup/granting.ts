/** The teacher's side: granting a make-up, and taking one back. */
import { columns } from "../../../../shared/columns.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { badUsage, otherPlayer, typedWord } from "../../core/line/arguments.ts";
import type { Command, Turn } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { requireStudent } from "../../commons/accounts/students.ts";
import { logDeed } from "../../commons/log/log.ts";
import { notify } from "../../commons/news/mail.ts";
import { roundNumbered } from "../../commons/rounds/shown.ts";
import { drawSeed } from "../../commons/rounds/weather.ts";
import { requireGame } from "../../commons/scores/history.ts";
import { listNames } from "../../commons/scores/standings.ts";
import { isOver, termsOf, type Terms } from "../../commons/scores/terms.ts";
import { leadingRanking } from "../debrief/results.ts";
import { standingOf } from "./grades.ts";
import { findPar, parFor } from "./grading.ts";
import { dropOwnWorld } from "./own-world.ts";
import { allMakeups, keep, MAKEUPS, makeupsOf, type Makeup } from "./records.ts";

const FORMS = ["makeup NAME round N", "makeup NAME round N off"];

export function listMakeups(turn: Turn): void {
  const rows = allMakeups(turn).map((each) => [`Round ${each.round}`, turn.name(each.player), standingOf(each)]);
  turn.reply(...(rows.length > 0 ? columns(rows) : ["Nobody has a make-up."]), `To grant one, type: ${FORMS[0]}`);
}

/** A round's debrief gives its par's moves away, so a game that has weather gets it even if the round had none. */
function freshTerms(turn: Turn, round: number): Terms {
  if (!isOver(turn, round)) throw new Refusal("round_running", `Round ${round} is still running, so they can join it.`);
  const terms = termsOf(turn, round);
  if (!terms) throw new Refusal("not_found", `Round ${round}'s rules were not kept, so it cannot be played again.`);
  if (terms.days === 0)
    throw new Refusal("not_allowed", `Round ${round} ended on its first day. There is no round to make up.`);
  requireGame(turn, round);
  return listNames(turn, round)[0]?.game.score.leads
    ? { ...terms, seed: drawSeed(turn, `makeup ${turn.random(2 ** 31)}`) }
    : terms;
}

/** Throws away a go, started or not. */
function clear(turn: Turn, makeup: Makeup): void {
  dropOwnWorld(turn, makeup);
  if (makeup.go?.stage !== "playing") return;
  turn.onCommit(() => turn.presence.aside.delete(makeup.player));
  notify(turn, makeup.player, "round", ["Your teacher has stopped your make-up, and you are back in town."]);
}

function warnings(turn: Turn, player: number, round: number, before: Makeup | undefined): string[] {
  const name = turn.name(player);
  if (before?.go) return [`${name} has begun a make-up of round ${round}. This throws it away, and grants a new one.`];
  if (before)
    return [
      `${name} has made up round ${round}: ${standingOf(before)}. A new go replaces that grade, better or worse.`,
    ];
  return leadingRanking(turn, round)?.entryOf(player)
    ? [`${name} played round ${round}. Its standings stay, and a filled gradebook takes the make-up's grade instead.`]
    : [];
}

function grant(turn: Turn, player: number, round: number, before: Makeup | undefined): void {
  const name = turn.name(player);
  if (before?.go?.stage === "granted")
    return turn.reply(`${name} has a make-up of round ${round} already, and has not started it.`);
  const go = { stage: "granted", terms: freshTerms(turn, round) } as const;
  const warning = warnings(turn, player, round, before);
  if (warning.length > 0 && !turn.confirm(warning, [player, warning])) return;
  const record = { player, round, go, grade: before?.grade ?? null };
  const makeup = { ...record, id: before?.id ?? turn.append(MAKEUPS, record) };
  if (before) clear(turn, before);
  keep(turn, makeup);
  findPar(turn, makeup);
  turn.tell(player, "notice", [`Your teacher has granted you a make-up of round ${round}. To play it, type: makeup`]);
  logDeed(turn, "teachers", story`granted ${who(turn, player)} a make-up of round ${round}`);
  const how = `${counted(go.terms.days, "day")}${go.terms.seed === undefined ? "" : ", with fresh weather"}`;
  const noPar = parFor(turn, go) ? "" : " That round has no par, so they get a score and a rank.";
  turn.reply(`${name} may make up round ${round}: ${how}.${noPar}`);
}

function withdraw(turn: Turn, player: number, round: number, makeup: Makeup | undefined): void {
  const name = turn.name(player);
  if (!makeup)
    throw new Refusal("not_found", `${name} has no make-up of round ${round}. To see them all, type: makeup`);
  // Taking back a second go must not cost the grade of the first.
  const kept = makeup.go && makeup.grade;
  const what = makeup.go ? "takes back the go at" : `deletes the grade, ${standingOf(makeup)}, of`;
  if (!turn.confirm([`This ${what} ${name}'s make-up of round ${round}.${kept ? " The earlier grade stays." : ""}`]))
    return;
  clear(turn, makeup);
  if (kept) keep(turn, { ...makeup, go: null });
  else turn.delete(MAKEUPS, makeup.id);
  logDeed(turn, "teachers", story`took back ${who(turn, player)}'s make-up of round ${round}`);
  turn.reply(`${name}'s make-up of round ${round} is taken back.`);
}

export const GRANT: Command = {
  name: "makeup",
  usage: FORMS,
  topic: "teaching",
  help: "Let a student play a past round alone, for a share of par",
  details: ["They have one go, unless you grant another. With off, it is taken back. To list them, type: makeup"],
  teacher: true,
  run(turn, input) {
    const [number, off, extra] = input.words.slice(input.words[1] === "round" ? 2 : 1);
    if (number === undefined || (off ?? "off") !== "off" || extra !== undefined) throw badUsage(...FORMS);
    const player = requireStudent(turn, otherPlayer(turn, typedWord(input, 1), "makeup NAME round N"));
    const round = roundNumbered(turn, number, `makeup ${turn.name(player)} round 1`);
    const before = makeupsOf(turn, player).find((each) => each.round === round);
    (off ? withdraw : grant)(turn, player, round, before);
  },
};

/** Make-ups follow a row of the class list to the account that takes it. One that was begun stays with its player. */
export function moveMakeups(turn: Turn, from: number, to: number): void {
  const own = new Set(makeupsOf(turn, to).map(({ round }) => round));
  for (const makeup of makeupsOf(turn, from)) {
    if (!own.has(makeup.round) && (makeup.go?.stage ?? "granted") === "granted") keep(turn, { ...makeup, player: to });
  }
}
