/** `describe`, for anything that a module lets its owner describe. */
import { badUsage, textAfter } from "../../core/line/arguments.ts";
import type { Command, Setup, Turn } from "../../core/module.ts";
import {
  asksToTakeDown,
  isTakingDown,
  MOST_TEXT,
  publish,
  unquoted,
  WRITINGS,
  type Subject,
} from "../../commons/talk/public-text.ts";

/** What follows the subject, without the "as", colon or quotes that people put round it. */
export const descriptionIn = (rest: string) => unquoted(rest.replace(/^[:,=]?\s*(as\s+)?/i, ""));

function describe(turn: Turn, subject: Subject, text: string): void {
  const { me } = turn;
  const { word, example } = subject;
  if (text === "") {
    const old = subject.read(turn, me);
    if (old === "") throw badUsage(`describe ${word} ${example}`);
    turn.reply(`It says: "${old}"`, `To change it, type: describe ${word} TEXT, or: describe ${word} nothing`);
  } else if (asksToTakeDown(text)) {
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
  const subjects = setup.all(WRITINGS).flatMap(({ subject }) => subject ?? []);
  const others = setup.all(WRITINGS).flatMap((writings) => writings.describe ?? []);
  const usage = [...subjects.map(({ word }) => `describe ${word} TEXT`), ...others.flatMap((other) => other.usage)];
  return {
    name: "describe",
    usage,
    help: "Say what others see when they look at you, or visit your home",
    details: [`It is public, and holds ${MOST_TEXT} characters. To take it down, type: describe me nothing`],
    destroys: isTakingDown,
    run(turn, input) {
      const line = textAfter(input, 1);
      if (others.some((other) => other.run(turn, line))) return;
      const subject = subjects.find(({ pattern }) => pattern.test(line));
      if (!subject) throw badUsage(...usage, "look THING");
      describe(turn, subject, descriptionIn(line.replace(subject.pattern, "")));
    },
  };
}
