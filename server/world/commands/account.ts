import { signOut } from "../accounts.ts";
import { badUsage, onOrOff } from "./arguments.ts";
import type { Command } from "./command.ts";

export const ACCOUNT_COMMANDS: Command[] = [
  {
    name: "set",
    usage: ["set pictures on", "set pictures off"],
    help: "Show or hide the text pictures",
    run(turn, { words }) {
      if (!/^pictures?$/.test(words[0] ?? "")) throw badUsage("set pictures on", "set pictures off");
      const pictures = onOrOff(words.slice(1), "set pictures");
      turn.updateAccount(turn.me, { pictures });
      turn.reply(`Pictures are ${pictures ? "on" : "off"}.`);
    },
  },
  {
    name: "password",
    help: "Change your password. It is asked for, so type nothing after this word",
    run(turn) {
      turn.dialog = { kind: "changePassword", player: turn.me };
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
];
