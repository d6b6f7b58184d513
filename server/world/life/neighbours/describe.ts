/** `describe`, for anything that a module lets its owner describe. */
import { badUsage, textAfter } from "../../core/line/arguments.ts";
import type { Command, Setup, Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import { meansNothing, MOST_TEXT, publish, unquoted } from "./public-text.ts";

export interface Subject {
  /** What follows `describe`. */
  readonly word: string;
  /** Every way of typing that, at the start of a line. */
  readonly pattern: RegExp;
  /** For the log, as in "describes their home". */
  readonly deed: string;
  readonly example: string;
  /** The line that shows the result. */
  readonly shownBy: string;
  read(reader: WorldReader, id: number): string;
  write(turn: Turn, id: number, text: string): void;
}

export const SUBJECTS = new Slot<Subject>();

function describe(turn: Turn, subject: Subject, text: string): void {
  const { me } = turn;
  const { word, example } = subject;
  if (text === "") {
    const old = subject.read(turn, me);
    if (old === "") throw badUsage(`describe ${word} ${example}`);
    turn.reply(`It says: "${old}"`, `To change it, type: describe ${word} TEXT, or: describe ${word} nothing`);
  } else if (meansNothing(text)) {
    subject.write(turn, me, "");
    turn.reply("The description is gone. An air of mystery remains.");
  } else {
    publish(turn, subject.deed, text);
    subject.write(turn, me, text);
    turn.reply(`Written down: "${text}"`, `To see it as others will, type: ${subject.shownBy}`);
    turn.deed({ name: "describe", player: me, thing: word });
  }
}

export function describeCommand(setup: Setup): Command {
  const subjects = setup.all(SUBJECTS);
  const usage = subjects.map(({ word }) => `describe ${word} TEXT`);
  return {
    name: "describe",
    usage,
    help: "Say what others see when they look at you, or visit your home",
    details: [`It is public, and holds ${MOST_TEXT} characters. To take it down, type: describe me nothing`],
    run(turn, input) {
      const line = textAfter(input, 1);
      const subject = subjects.find(({ pattern }) => pattern.test(line));
      if (!subject) throw badUsage(...usage, "look THING");
      describe(turn, subject, unquoted(line.replace(subject.pattern, "").replace(/^[:,=]?\s*(as\s+)?/i, "")));
    },
  };
}
