/** A teacher's ways of keeping order. */
import { parseName } from "../../../../shared/names.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { CLOSE } from "../../../../shared/wire.ts";
import { badUsage, findPlayer, otherPlayer, textAfter, typedWord } from "../../core/line/arguments.ts";
import type { Command, Turn } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { erasePlayer } from "../../core/erase.ts";
import { requireFreeName } from "../../commons/accounts/accounts.ts";
import { requireStudent } from "../../commons/accounts/students.ts";
import { logDeed } from "../../commons/log/log.ts";
import { notify } from "../../commons/news/mail.ts";
import { disqualify, joinRoundLate } from "../../commons/rounds/rounds.ts";
import { HISTORY } from "../../commons/scores/history.ts";
import { latestRound } from "../../commons/scores/standings.ts";

/** Each is kept, so that erasing a student can blank them all. */
const MOST_FORMER_NAMES = 100;

function forceSignOut(turn: Turn, id: number, why: string): void {
  turn.updateAccount(id, { tokenHashes: [] });
  turn.send({ to: id, kind: "goodbye", lines: [why], close: CLOSE.removed });
}

/** Reports a deed to the teacher who did it, and to the log. */
function done(turn: Turn, id: number, verb: string, advice = ""): void {
  logDeed(turn, "teachers", story`${verb} ${who(turn, id)}`);
  turn.reply(`You ${verb} ${turn.name(id)}. ${advice}`.trim());
}

/** A command that does something to one student. */
function onStudent(name: string, help: string, act: (turn: Turn, id: number) => void): Command {
  const usage = `${name} NAME`;
  return {
    name,
    usage: [usage],
    help,
    teacher: true,
    run: (turn, input) => act(turn, requireStudent(turn, otherPlayer(turn, input.text, usage))),
  };
}

export const MODERATION_COMMANDS: Command[] = [
  onStudent("mute", "Stop a student's talk and offers", (turn, id) => {
    turn.updateAccount(id, { muted: true });
    turn.tell(id, "notice", ["A teacher has muted you. You can still play."]);
    turn.deed({ name: "mute", player: turn.me, other: id });
    done(turn, id, "muted", `To undo that, type: unmute ${turn.name(id)}`);
  }),
  onStudent("unmute", "Let a student talk again", (turn, id) => {
    turn.updateAccount(id, { muted: false });
    turn.tell(id, "notice", ["You may talk again."]);
    done(turn, id, "unmuted");
  }),
  onStudent("kick", "Sign a student out. They can come back with their password", (turn, id) => {
    forceSignOut(turn, id, "A teacher has signed you out. Your games are saved.");
    done(turn, id, "kicked");
  }),
  onStudent("ban", "Sign a student out, and keep that name out", (turn, id) => {
    turn.updateAccount(id, { banned: true });
    forceSignOut(turn, id, "A teacher has banned this name from the town.");
    turn.deed({ name: "ban", player: turn.me, other: id });
    done(turn, id, "banned", turn.meta.locked ? "" : "To stop them signing up under a new name, type: lock");
  }),
  onStudent("unban", "Let a banned name back in", (turn, id) => {
    turn.updateAccount(id, { banned: false });
    done(turn, id, "unbanned");
  }),
  onStudent("disqualify", "Take a student off the standings of the running round, or else the last", (turn, id) => {
    const round = latestRound(turn);
    if (round === null || !(turn.player(id).round || HISTORY.of(turn, id).runs.some((run) => run.round === round))) {
      throw new Refusal("no_round", `${turn.name(id)} has no place in the latest round. See: top`);
    }
    const warning = `This makes ${turn.name(id)}'s play in round ${round} unranked practice, for good.`;
    if (!turn.confirm([warning], [id, round])) return;
    disqualify(turn, id, round);
    notify(turn, id, "round", [
      `A teacher has disqualified you from round ${round}. Your games in it count as practice.`,
    ]);
    done(turn, id, "disqualified");
  }),
  onStudent("remove", "Erase a student, with their scores and history", (turn, id) => {
    const name = turn.name(id);
    if (!turn.confirm([`This erases ${name}'s account, scores and history for good.`], id)) return;
    forceSignOut(turn, id, "A teacher has removed your account.");
    erasePlayer(turn, id);
    logDeed(turn, "teachers", "removed a student");
    turn.reply(`${name} is erased. Backups and spreadsheets made earlier still hold what they held.`);
  }),
  {
    name: "demote",
    usage: ["demote NAME"],
    help: "Make another teacher a student again",
    teacher: true,
    run(turn, input) {
      const id = otherPlayer(turn, input.text, "demote NAME");
      if (!turn.isTeacher(id)) throw new Refusal("not_allowed", `${turn.name(id)} is not a teacher. See: roster`);
      turn.updateAccount(id, { teacherGeneration: null });
      notify(turn, id, "notice", ["You are no longer a teacher."]);
      joinRoundLate(turn, id);
      done(turn, id, "demoted", "They may still know the key. To replace it, restart with --teacher-key.");
    },
  },
  {
    name: "rename",
    usage: ["rename NAME NEWNAME"],
    help: "Change a player's name. Their password and scores stay",
    teacher: true,
    run(turn, input) {
      if (input.words.length < 2) throw badUsage("rename NAME NEWNAME");
      const typed = typedWord(input, 1);
      const id = findPlayer(turn, typed) ?? otherPlayer(turn, typed, "rename NAME NEWNAME");
      const name = parseName(textAfter(input, 2));
      if ((turn.idOf(name) ?? id) !== id) throw new Refusal("name_taken", `${name} is taken. Choose another.`);
      const { name: old, formerNames } = turn.account(id);
      requireFreeName(turn, name, id);
      if (formerNames.length >= MOST_FORMER_NAMES && !formerNames.includes(old)) {
        throw new Refusal(
          "over_limit",
          `${old} has had ${MOST_FORMER_NAMES} names, which is the limit. This one stays.`,
        );
      }
      logDeed(turn, "teachers", story`renamed ${who(turn, id)} to ${{ id, name }}`);
      turn.updateAccount(id, { name, formerNames: [...new Set([...formerNames, old])] });
      turn.deed({ name: "rename", player: id });
      turn.reply(`${old} is now called ${name}.`);
      if (id !== turn.me)
        notify(turn, id, "notice", [story`A teacher has renamed you. From now on, sign in as ${who(turn, id)}.`]);
    },
  },
];
