import { pageOf } from "../../core/line/arguments.ts";
import type { Module } from "../../core/module.ts";
import { storyEraser } from "../../core/story.ts";
import { LOG_PART_NAMES, LOG_PARTS, LOGGED, logText, readLog } from "./log.ts";

const PAGE = 30;

export const log: Module = {
  name: "log",
  topic: "teaching",
  records: { world: LOGGED, ...LOG_PARTS },
  commands: [
    {
      name: "log",
      usage: ["log", "log PAGE", ...LOG_PART_NAMES.map((part) => `log ${part}`)],
      help: "Read public talk, trades, teachers' actions and messages to the desk. Later pages go further back",
      teacher: true,
      run(turn, { words }) {
        const part = LOG_PART_NAMES.find((each) => each === words[0] || each === `${words[0]}s`);
        const all = readLog(turn, part && [part]);
        const { from, to, footer } = pageOf(all.length, PAGE, words.slice(part ? 1 : 0), part ? `log ${part}` : "log");
        const lines = all
          .slice(from, to)
          .map(({ day, tick, story }) => `[day ${day}, tick ${tick}] ${logText(turn, story)}`);
        turn.reply(...(lines.length > 0 ? lines.toReversed() : ["The log is empty."]), ...footer);
      },
    },
  ],
  on: {
    erase(turn, id) {
      const erased = storyEraser(turn, id);
      for (const table of Object.values(LOG_PARTS)) {
        for (const [number, line] of turn.all(table)) {
          const story = erased(line.story);
          if (!story) turn.delete(table, number);
          else if (story !== line.story) turn.put(table, number, { ...line, story });
        }
      }
    },
  },
};
