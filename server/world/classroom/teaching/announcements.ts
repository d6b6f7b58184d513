/** A teacher's announcements, which stay on the board until newer lines push them off or they are taken down. */
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, WorldReader } from "../../core/module.ts";
import { story, textOf, typed, who, type Story } from "../../core/story.ts";
import { logDeed, writeLog } from "../../commons/log/log.ts";
import { NEWS, pinUp } from "../../commons/news/news.ts";

const ANNOUNCES = " announces: ";

/** Oldest first. The upgrade from format 1 may keep the speaker and their words as one part, so this goes by text. */
export function announcements(reader: WorldReader): { line: Story; text: string }[] {
  return NEWS.of(reader).recent.flatMap((line) => {
    const [, ...rest] = textOf(line).split(ANNOUNCES);
    return rest.length > 0 ? [{ line, text: rest.join(ANNOUNCES) }] : [];
  });
}

export const ANNOUNCEMENT_COMMANDS: Command[] = [
  {
    name: "announce",
    usage: ["announce TEXT"],
    help: "Tell everybody, and put it on the board",
    details: ["To take it down again, type: unannounce"],
    teacher: true,
    run(turn, { text }) {
      if (text === "") throw badUsage("announce Five minutes left");
      const line = story`${who(turn, turn.me)}${ANNOUNCES}${typed(text)}`;
      turn.broadcast("announcement", [textOf(line)]);
      writeLog(turn, "teachers", line);
      pinUp(turn, line);
    },
  },
  {
    name: "unannounce",
    usage: ["unannounce", "unannounce TEXT"],
    help: "Take the last announcement off the board, or the one that starts with these words",
    teacher: true,
    run(turn, input) {
      const all = announcements(turn);
      const found =
        all.findLast(({ text }) => text === input.text) ??
        all.findLast(({ text }) => text.toLowerCase().startsWith(input.text.toLowerCase()));
      if (all.length === 0) throw new Refusal("not_found", "No announcement is on the board.");
      if (!found) throw new Refusal("not_found", "No announcement starts like that. For the last, type: unannounce");
      NEWS.update(turn, { recent: NEWS.of(turn).recent.filter((line) => line !== found.line) });
      logDeed(turn, "teachers", "took an announcement down");
      turn.reply(`Taken off the board: ${found.text}`);
    },
  },
];
