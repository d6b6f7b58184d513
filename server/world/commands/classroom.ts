/** A teacher's view of the class, and the town's doors and switches. */
import { columns } from "../../../shared/columns.ts";
import { parseJoinCode } from "../../../shared/names.ts";
import { counted } from "../../../shared/text.ts";
import { log, logDeed } from "../log.ts";
import { pinUp } from "../news.ts";
import type { Turn } from "../turn.ts";
import { badUsage, findPlayer, onOrOff, otherPlayer, pageOf } from "./arguments.ts";
import { textAfter, type Command } from "./command.ts";
import { statusLines } from "./looking.ts";
import { activity } from "./people.ts";

const ROSTER_PAGE = 50;
const LOG_PAGE = 30;

function standing(turn: Turn, id: number): string {
  const { muted, banned } = turn.account(id);
  return [...activity(turn, id), ...(muted ? ["muted"] : []), ...(banned ? ["banned"] : [])].join(", ") || "here";
}

function setLocked(turn: Turn, locked: boolean): void {
  turn.updateMeta({ locked });
  logDeed(turn, `${locked ? "closed" : "opened"} sign-ups`);
  turn.reply(locked ? "Sign-ups are closed. Players with accounts can still sign in." : "Sign-ups are open.");
}

export const CLASSROOM_COMMANDS: Command[] = [
  {
    name: "roster",
    usage: ["roster", "roster PAGE"],
    help: "See every account: here, idle, asleep or away",
    teacher: true,
    run(turn, { words }) {
      const { presence } = turn.world;
      const away = [...turn.world.all("account").keys()].filter((id) => !presence.has(id));
      const ids = [...presence.ids(), ...away];
      const { from, to, footer } = pageOf(ids.length, ROSTER_PAGE, words, "roster");
      const rows = ids.slice(from, to).map((id) => {
        const { place, farm } = turn.player(id);
        return [turn.name(id), place, farm ? `farm day ${farm.books.day}` : "no farm", standing(turn, id)];
      });
      turn.reply(`${counted(ids.length, "account")}, ${presence.size} signed in:`, ...columns(rows), ...footer);
    },
  },
  {
    name: "inspect",
    usage: ["inspect NAME"],
    help: "See one player's games",
    teacher: true,
    run(turn, input) {
      const typed = textAfter(input, 1);
      const id = findPlayer(turn, typed) ?? otherPlayer(turn, typed, "inspect NAME");
      turn.reply(
        `${turn.name(id)}, at the ${turn.player(id).place} (${standing(turn, id)}):`,
        ...statusLines(turn, id),
      );
    },
  },
  {
    name: "log",
    usage: ["log", "log PAGE"],
    help: "Read public talk, trades and teachers' actions. Later pages go further back",
    teacher: true,
    run(turn, { words }) {
      const newestFirst = [...turn.world.all("log").values()].toReversed();
      const { from, to, footer } = pageOf(newestFirst.length, LOG_PAGE, words, "log");
      const lines = newestFirst.slice(from, to).map(({ day, tick, text }) => `[day ${day}, tick ${tick}] ${text}`);
      turn.reply(...(lines.length > 0 ? lines.toReversed() : ["The log is empty."]), ...footer);
    },
  },
  {
    name: "announce",
    usage: ["announce TEXT"],
    help: "Tell everybody, and put it on the board",
    teacher: true,
    run(turn, input) {
      const text = textAfter(input, 1);
      if (text === "") throw badUsage("announce Five minutes left");
      const line = `${turn.name(turn.me)} announces: ${text}`;
      turn.broadcast("announcement", [line]);
      log(turn, line, turn.me);
      pinUp(turn, { text: line, about: [turn.me] });
    },
  },
  {
    name: "code",
    usage: ["code", "code WORD", "code off"],
    help: "Show, set or drop the join code that new players are asked for",
    teacher: true,
    run(turn, input) {
      if (input.words.length > 0) {
        const joinCode = input.words.join(" ") === "off" ? null : parseJoinCode(textAfter(input, 1));
        turn.updateMeta({ joinCode });
        logDeed(turn, joinCode === null ? "dropped the join code" : "set the join code");
      }
      const { joinCode } = turn.meta;
      turn.reply(
        joinCode === null ? "There is no join code. To set one, type: code WORD" : `The join code is: ${joinCode}`,
      );
    },
  },
  { name: "lock", help: "Stop new sign-ups", teacher: true, run: (turn) => setLocked(turn, true) },
  { name: "unlock", help: "Allow new sign-ups again", teacher: true, run: (turn) => setLocked(turn, false) },
  {
    name: "allow",
    usage: ["allow chat on", "allow chat off", "allow trade on", "allow trade off"],
    help: "Switch students' talk, or gifts and trade, on or off",
    details: ["Chat off stops open offers too. A student can still use tell to reach a teacher."],
    teacher: true,
    run(turn, { words: [feature, ...rest] }) {
      if (feature !== "chat" && feature !== "trade") throw badUsage("allow chat on|off", "allow trade on|off");
      const on = onOrOff(rest, `allow ${feature}`);
      turn.updateMeta({ allow: { ...turn.meta.allow, [feature]: on } });
      logDeed(turn, `switched ${feature} ${on ? "on" : "off"}`);
      turn.broadcast("notice", [`A teacher has switched ${feature} ${on ? "on" : "off"}.`]);
    },
  },
];
