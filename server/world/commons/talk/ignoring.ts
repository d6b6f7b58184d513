import { LIMITS } from "../../../../shared/limits.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { otherPlayer, someNames } from "../../core/line/arguments.ts";
import type { Command, Turn } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";

function setIgnoring(turn: Turn, id: number, ignored: boolean): void {
  const others = turn.account(turn.me).ignoring.filter((each) => each !== id);
  if (ignored && others.length >= LIMITS.ignoredNames) {
    throw new Refusal("over_limit", `You can ignore ${LIMITS.ignoredNames} players at most. First: unignore NAME`);
  }
  turn.updateAccount(turn.me, { ignoring: ignored ? [...others, id] : others });
  const name = turn.name(id);
  turn.reply(ignored ? `You no longer hear ${name}. To undo that, type: unignore ${name}` : `You hear ${name} again.`);
  if (ignored) turn.deed({ name: "ignore", player: turn.me, other: id });
}

export function forgetIgnored(turn: Turn, id: number): void {
  for (const [other, { ignoring }] of turn.all(ACCOUNTS)) {
    if (ignoring.includes(id)) turn.updateAccount(other, { ignoring: ignoring.filter((each) => each !== id) });
  }
}

export const IGNORE_COMMANDS: Command[] = [
  {
    name: "ignore",
    usage: ["ignore NAME", "ignore"],
    help: "Stop hearing a player, or see whom you ignore",
    run(turn, input) {
      if (input.words.length === 0) {
        const names = someNames(turn, turn.account(turn.me).ignoring, LIMITS.ignoredNames);
        turn.reply(names === "" ? "You ignore nobody. To start, type: ignore NAME" : `You ignore ${names}.`);
        return;
      }
      const id = otherPlayer(turn, input.text, "ignore NAME");
      if (turn.isTeacher(id)) throw new Refusal("not_allowed", "Teachers cannot be ignored. Not here, at least.");
      setIgnoring(turn, id, true);
    },
  },
  {
    name: "unignore",
    usage: ["unignore NAME"],
    help: "Hear a player again",
    run: (turn, input) => setIgnoring(turn, otherPlayer(turn, input.text, "unignore NAME"), false),
  },
];
