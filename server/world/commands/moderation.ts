/** A teacher's ways of keeping order. */
import { parseName } from "../../../shared/names.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { erasePlayer } from "../erase.ts";
import { joinMarket } from "../market.ts";
import { logDeed } from "../log.ts";
import { notify } from "../mail.ts";
import { renameInNews } from "../news.ts";
import { disqualify, joinRound } from "../rounds.ts";
import { latestRound } from "../standings.ts";
import type { Turn } from "../turn.ts";
import { badUsage, findPlayer, otherPlayer } from "./arguments.ts";
import { confirm, textAfter, typedWord, type Command, type Input } from "./command.ts";

function requireStudent(turn: Turn, id: number): number {
  if (!turn.isTeacher(id)) return id;
  throw new Refusal("not_allowed", `${turn.name(id)} is a teacher. First type: demote ${turn.name(id)}`);
}

function showOut(turn: Turn, id: number, why: string): void {
  turn.updateAccount(id, { tokenHashes: [] });
  turn.messages.push({ to: id, kind: "goodbye", lines: [why], close: CLOSE.removed });
}

/** Reports a deed to the teacher who did it, and to the log. */
function done(turn: Turn, id: number, verb: string, advice = ""): void {
  logDeed(turn, `${verb} ${turn.name(id)}`, id);
  turn.reply(`You ${verb} ${turn.name(id)}. ${advice}`.trim());
}

/** A command that does something to one student. */
function onStudent(name: string, help: string, act: (turn: Turn, id: number, input: Input) => void): Command {
  const usage = `${name} NAME`;
  return {
    name,
    usage: [usage],
    help,
    teacher: true,
    run: (turn, input) => act(turn, requireStudent(turn, otherPlayer(turn, textAfter(input, 1), usage)), input),
  };
}

/** Checked again when the gateway comes back with the password, since that takes a moment. */
export function requireMayIssuePassword(turn: Turn, id: number): void {
  if (!turn.isTeacher(turn.me) || !turn.find("account", id)) {
    throw new Refusal("not_allowed", "The town changed meanwhile, and no password was issued.");
  }
  requireStudent(turn, id);
}

export const MODERATION_COMMANDS: Command[] = [
  onStudent("mute", "Stop a student's talk and offers", (turn, id) => {
    turn.updateAccount(id, { muted: true });
    turn.tell(id, "notice", ["A teacher has muted you. You can still play."]);
    done(turn, id, "muted", `To undo that, type: unmute ${turn.name(id)}`);
  }),
  onStudent("unmute", "Let a student talk again", (turn, id) => {
    turn.updateAccount(id, { muted: false });
    turn.tell(id, "notice", ["You may talk again."]);
    done(turn, id, "unmuted");
  }),
  onStudent("kick", "Sign a student out. They can come back with their password", (turn, id) => {
    showOut(turn, id, "A teacher has signed you out. Your games are saved.");
    done(turn, id, "kicked");
  }),
  onStudent("ban", "Sign a student out, and keep that name out", (turn, id) => {
    turn.updateAccount(id, { banned: true });
    showOut(turn, id, "A teacher has banned this name from the town.");
    done(turn, id, "banned", turn.meta.locked ? "" : "To stop them signing up under a new name, type: lock");
  }),
  onStudent("unban", "Let a banned name back in", (turn, id) => {
    turn.updateAccount(id, { banned: false });
    done(turn, id, "unbanned");
  }),
  onStudent(
    "disqualify",
    "Take a student off the standings of the running round, or else the last",
    (turn, id, input) => {
      const round = latestRound(turn);
      if (
        round === null ||
        !(turn.player(id).round || turn.find("scores", id)?.runs.some((run) => run.round === round))
      ) {
        throw new Refusal("no_round", `${turn.name(id)} has no place in the latest round. See: top`);
      }
      if (!confirm(turn, input, `This makes ${turn.name(id)}'s play in round ${round} unranked practice, for good.`))
        return;
      disqualify(turn, id, round);
      notify(turn, id, "round", [
        `A teacher has disqualified you from round ${round}. Your games in it count as practice.`,
      ]);
      done(turn, id, "disqualified");
    },
  ),
  onStudent("remove", "Erase a student, with their scores and history", (turn, id, input) => {
    const name = turn.name(id);
    if (!confirm(turn, input, `This erases ${name}'s account, scores and history for good.`)) return;
    showOut(turn, id, "A teacher has removed your account.");
    erasePlayer(turn, id);
    logDeed(turn, "removed a student");
    turn.reply(`${name} is erased. Backups and spreadsheets made earlier still hold what they held.`);
  }),
  {
    name: "demote",
    usage: ["demote NAME"],
    help: "Make another teacher a student again",
    teacher: true,
    run(turn, input) {
      const id = otherPlayer(turn, textAfter(input, 1), "demote NAME");
      if (!turn.isTeacher(id)) throw new Refusal("not_allowed", `${turn.name(id)} is not a teacher. See: roster`);
      turn.updateAccount(id, { teacherGeneration: null });
      notify(turn, id, "notice", ["You are no longer a teacher."]);
      if (turn.meta.round && turn.world.presence.has(id)) {
        turn.tell(id, "round", joinRound(turn, id));
        joinMarket(turn, [id]);
      }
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
      if ((turn.world.idOf(name) ?? id) !== id) throw new Refusal("name_taken", `${name} is taken. Choose another.`);
      const { name: old, formerNames } = turn.account(id);
      logDeed(turn, `renamed ${old} to ${name}`, id);
      turn.updateAccount(id, { name, formerNames: [...new Set([...formerNames, old])] });
      renameInNews(turn, id, old, name);
      turn.reply(`${old} is now called ${name}.`);
      if (id !== turn.me) notify(turn, id, "notice", [`A teacher has renamed you. From now on, sign in as ${name}.`]);
    },
  },
  {
    name: "password",
    usage: ["password NAME"],
    help: "Issue a one-time password to a student who forgot theirs",
    teacher: true,
    run(turn, input) {
      const id = findPlayer(turn, textAfter(input, 1));
      // What was typed may be a password, so it is not repeated.
      if (id === undefined || id === turn.me) {
        throw new Refusal("not_found", "No student has that name: see roster. To change your own, type: password");
      }
      turn.dialog = { kind: "issuePassword", player: requireStudent(turn, id) };
    },
  },
];
