/** A teacher's announcements, which stay on the board until newer ones push them off or they are taken down. */
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import { story, textOf, typed, who, type Story } from "../../core/story.ts";
import { logDeed, writeLog } from "../../commons/log/log.ts";
import { ANNOUNCES, isAnnouncement, NEWS, pinUp } from "../../commons/news/news.ts";

/** What a projector can show whole, beside the standings. */
const ROOM = { announcements: 3, chars: 500 };

/** Oldest first. */
export function announcements(reader: WorldReader): { line: Story; text: string }[] {
  return NEWS.of(reader)
    .recent.filter(isAnnouncement)
    .map((line) => ({ line, text: textOf(line).split(ANNOUNCES).slice(1).join(ANNOUNCES) }));
}

function takeDown(turn: Turn, { line, text }: { line: Story; text: string }): void {
  NEWS.update(turn, { recent: NEWS.of(turn).recent.filter((each) => each !== line) });
  turn.reply(`Taken off the board: ${text}`);
}

function makeRoomFor(turn: Turn, newest: string): void {
  let chars = newest.length;
  for (const [newer, older] of announcements(turn).toReversed().entries()) {
    chars += older.text.length;
    if (newer + 2 > ROOM.announcements || chars > ROOM.chars) takeDown(turn, older);
  }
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
      makeRoomFor(turn, text);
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
      takeDown(turn, found);
      logDeed(turn, "teachers", "took an announcement down");
    },
  },
];
