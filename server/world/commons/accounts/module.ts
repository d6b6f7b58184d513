import { Refusal } from "../../../../shared/refusal.ts";
import { findPlayer } from "../../core/line/arguments.ts";
import type { Command, Module } from "../../core/module.ts";
import { requireMaySignUp, signOut } from "./accounts.ts";
import { ACCOUNT_ACTIONS } from "./actions.ts";
import { onOffPreference, setCommand } from "./preferences.ts";
import { requireStudent } from "./students.ts";

const COMMANDS: Command[] = [
  {
    name: "password",
    help: "Change your password. It is asked for, so type nothing after this word",
    run(turn) {
      turn.dialog = { kind: "changePassword", player: turn.me };
    },
  },
  {
    name: "password",
    usage: ["password NAME"],
    help: "Issue a one-time password to a student who forgot theirs",
    topic: "teaching",
    teacher: true,
    run(turn, { text }) {
      const id = findPlayer(turn, text);
      // What was typed may be a password, so it is not repeated.
      if (id === undefined || id === turn.me) {
        throw new Refusal("not_found", "No student has that name: see roster. To change your own, type: password");
      }
      turn.dialog = { kind: "issuePassword", player: requireStudent(turn, id) };
    },
  },
  {
    name: "teacher",
    help: "Become a teacher of this town. The key is asked for, so type nothing after this word",
    run(turn) {
      if (turn.isTeacher(turn.me)) turn.reply("You are a teacher already. For your commands, type: help teaching");
      else turn.dialog = { kind: "teacherKey", player: turn.me };
    },
  },
  {
    name: "quit",
    aliases: ["exit", "logout"],
    help: "Leave. Everything is saved already",
    run(turn) {
      signOut(turn);
      turn.reply("Goodbye!");
    },
  },
  {
    name: "sign out",
    aliases: ["log out", "signout", "sign off", "log off"],
    help: "Leave, and make every device ask for your password again",
    run(turn) {
      turn.updateAccount(turn.me, { tokenHashes: [], latestTokenHash: null });
      signOut(turn);
      turn.reply("You are signed out everywhere. Goodbye!");
    },
  },
];

export const accounts: Module = {
  name: "accounts",
  topic: "account",
  title: "Your account",
  commands: (setup) => [setCommand(setup), ...COMMANDS],
  actions: ACCOUNT_ACTIONS,
  queries: { requireMaySignUp },
  hints: { stop: "To leave, type: quit" },
  adds: [
    onOffPreference("pictures", "Pictures are the small drawings in look and map.", (turn, pictures) => {
      turn.updateAccount(turn.me, { pictures });
      turn.reply(`Pictures are ${pictures ? "on" : "off"}.`);
    }),
  ],
};
