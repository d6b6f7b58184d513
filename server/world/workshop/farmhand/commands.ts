/** Hiring a farmhand, looking at its days, and stopping it. */
import { Refusal } from "../../../../shared/refusal.ts";
import { quoted } from "../../../../shared/text.ts";
import { hasDay } from "../../../../shared/workshop/names.ts";
import { badUsage, findPlayer, someNames, textAfter } from "../../core/line/arguments.ts";
import type { Command, Turn } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { fileOf } from "../../commons/files/files.ts";
import { logDeed } from "../../commons/log/log.ts";
import { notify } from "../../commons/news/mail.ts";
import { requireProgram } from "./code.ts";
import { FARMHANDS, HIRED, restReason } from "./records.ts";
import { withPrinted } from "./words.ts";
import { callFarmhands, STOPPED } from "./work.ts";

const HOW = "A farmhand is a program that plays your games each dawn. To write one, type: edit farmhand.py";

function restLines(turn: Turn): string[] {
  const reason = restReason(turn, turn.me);
  return reason ? [`For now it rests, because ${reason}.`] : [];
}

function show(turn: Turn): void {
  const { file, days } = FARMHANDS.of(turn, turn.me);
  if (file) turn.reply(`Your farmhand runs ${file} each dawn. To stop it, type: farmhand off`, ...restLines(turn));
  else turn.reply("You have no farmhand at work.", days.length > 0 ? "To start one, type: farmhand FILE" : HOW);
  for (const { day, told, printed } of days) turn.reply(...withPrinted(`Day ${day}: ${told}`, printed));
}

function hire(turn: Turn, file: string): void {
  const { me, meta, clock } = turn;
  const old = FARMHANDS.of(turn, me);
  // A round waits on its first dawn while the town is paused, and a farmhand that is hired then is in time for it.
  const calledOn = meta.paused || old.file !== null ? old.calledOn : clock.dawns;
  FARMHANDS.update(turn, me, { file, calledOn, errors: 0, memory: old.file === file ? old.memory : "{}" });
  callFarmhands(turn, [me]);
  turn.reply(
    `${file} is now your farmhand. Each dawn it runs as you last saved it, also while you are away.`,
    ...restLines(turn),
    "To see its days, type: farmhand. To stop it, type: farmhand off",
  );
  if (!hasDay(fileOf(turn, me, file)?.text ?? "")) {
    turn.reply(`But ${file} seems to have no function day(town) to call. For one that has, type: edit farmhand.py`);
  }
  turn.deed({ name: "hire", player: me, thing: file });
}

function stop(turn: Turn, typed: string): void {
  const id = typed === "" ? turn.me : findPlayer(turn, typed);
  const isOwn = id === turn.me;
  if (!isOwn && !turn.isTeacher(turn.me)) {
    throw new Refusal("not_allowed", "You can stop only your own farmhand. Type: farmhand off");
  }
  if (id === undefined) throw new Refusal("not_found", `Nobody here is called ${quoted(typed)}. Type: farmhands`);
  if (FARMHANDS.of(turn, id).file === null) {
    throw new Refusal("not_found", `${isOwn ? "You have" : `${turn.name(id)} has`} no farmhand at work.`);
  }
  FARMHANDS.update(turn, id, STOPPED);
  if (isOwn) return turn.reply("Your farmhand stops, and forgets its memory. Your games are yours to play again.");
  notify(turn, id, "notice", ["A teacher has stopped your farmhand."]);
  logDeed(turn, "teachers", story`stopped the farmhand of ${who(turn, id)}`);
  turn.reply(`You have stopped ${turn.name(id)}'s farmhand.`);
}

export const FARMHAND_COMMANDS: Command[] = [
  {
    name: "farmhand",
    usage: ["farmhand", "farmhand FILE", "farmhand off"],
    help: "Have a program play your games each dawn, see its days, or stop it",
    details: [
      "A day with an error makes no move, and three such days stop it. Saving a file starts that count again.",
      "In a round it rests, unless a teacher allows it to race.",
    ],
    run(turn, input) {
      const [first] = input.words;
      if (first === undefined || first === "status") show(turn);
      else if (first === "off" || first === "stop") stop(turn, textAfter(input, 2));
      else hire(turn, requireProgram(turn, first === "on" ? textAfter(input, 2) : input.text, "farmhand"));
    },
  },
  {
    name: "farmhands",
    usage: ["farmhands", "farmhands off NAME"],
    help: "See who has a farmhand at work, or stop one",
    details: ["To rest them all, type: allow farmhands off"],
    topic: "teaching",
    teacher: true,
    run(turn, input) {
      if (input.words[0] === "off" && input.words.length > 1) return stop(turn, textAfter(input, 2));
      if (input.words.length > 0) throw badUsage("farmhands off NAME", "allow farmhands off");
      const names = someNames(turn, turn.indexed(HIRED, true), 200, (id) => ` (${FARMHANDS.of(turn, id).file})`);
      turn.reply(names ? `Farmhands: ${names}. To stop one, type: farmhands off NAME` : "Nobody has a farmhand.");
    },
  },
];
