/** A teacher's view of the class, and who may join it. */
import { columns } from "../../../../shared/columns.ts";
import { parseJoinCode } from "../../../../shared/names.ts";
import { counted } from "../../../../shared/text.ts";
import { openParts } from "../../core/closed.ts";
import { findPlayer, otherPlayer, pageOf } from "../../core/line/arguments.ts";
import type { Command, Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { statusLines } from "../../core/view.ts";
import { activity } from "../../commons/accounts/students.ts";
import { logDeed } from "../../commons/log/log.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";

const ROSTER_PAGE = 50;

function standing(turn: Turn, id: number): string {
  const { muted, banned } = turn.account(id);
  return [...activity(turn, id), ...(muted ? ["muted"] : []), ...(banned ? ["banned"] : [])].join(", ") || "here";
}

function setLocked(turn: Turn, locked: boolean): void {
  turn.updateMeta({ locked });
  logDeed(turn, "teachers", `${locked ? "closed" : "opened"} sign-ups`);
  turn.reply(locked ? "Sign-ups are closed. Players with accounts can still sign in." : "Sign-ups are open.");
}

export const CLASSROOM_COMMANDS: Command[] = [
  {
    name: "roster",
    usage: ["roster", "roster PAGE"],
    help: "See every account: here, idle, asleep or away",
    teacher: true,
    run(turn, { words }) {
      const { presence } = turn;
      const away = [...turn.all(ACCOUNTS).keys()].filter((id) => !presence.has(id));
      const ids = [...presence.ids(), ...away];
      const { from, to, footer } = pageOf(ids.length, ROSTER_PAGE, words, "roster");
      const rows = ids.slice(from, to).map((id) => {
        const games = openParts(turn, GLANCES).flatMap((glance) => glance.roster?.(turn, id) ?? []);
        return [turn.name(id), placeOf(turn, id).name, ...games, standing(turn, id)];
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
      const { text } = input;
      const id = findPlayer(turn, text) ?? otherPlayer(turn, text, "inspect NAME");
      turn.reply(
        `${turn.name(id)}, at the ${placeOf(turn, id).name} (${standing(turn, id)}):`,
        ...statusLines(turn, id, id === turn.me),
      );
    },
  },
  {
    name: "code",
    usage: ["code", "code WORD", "code off"],
    help: "Show, set or drop the join code that new players are asked for",
    teacher: true,
    run(turn, input) {
      if (input.words.length > 0) {
        const joinCode = input.words.join(" ") === "off" ? null : parseJoinCode(input.text);
        turn.updateMeta({ joinCode });
        logDeed(turn, "teachers", joinCode === null ? "dropped the join code" : "set the join code");
      }
      const { joinCode } = turn.meta;
      turn.reply(
        joinCode === null ? "There is no join code. To set one, type: code WORD" : `The join code is: ${joinCode}`,
      );
    },
  },
  { name: "lock", help: "Stop new sign-ups", teacher: true, run: (turn) => setLocked(turn, true) },
  { name: "unlock", help: "Allow new sign-ups again", teacher: true, run: (turn) => setLocked(turn, false) },
];
