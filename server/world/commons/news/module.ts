import type { Command, Module } from "../../core/module.ts";
import { storyEraser, type Story } from "../../core/story.ts";
import { NEWS, publishDigest, recentNews, shownNews } from "./news.ts";
import { BESTS, removeBests } from "./town-records.ts";

const NEWS_COMMAND: Command = {
  name: "news",
  aliases: ["read news", "newspaper"],
  help: "Read the town's recent news",
  run(turn) {
    const section = (heading: string, lines: string[]) =>
      lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
    const fresh = shownNews(turn, NEWS.of(turn).pending, turn.me);
    const lines = [
      ...section("The Daily Cluck, newest last:", recentNews(turn, turn.me)),
      ...section("Stop press:", fresh),
    ];
    if (lines.length > 0) turn.reply(...lines);
    else turn.reply("The Daily Cluck has a blank front page. A win, a record or a good bankruptcy would fill it.");
  },
};

export const news: Module = {
  name: "news",
  topic: "neighbours",
  commands: [NEWS_COMMAND],
  records: { world: NEWS, player: BESTS },
  on: {
    afterDawn: publishDigest,
    erase(turn, id) {
      const erased = storyEraser(turn, id);
      const without = (lines: readonly Story[]) => lines.map(erased).filter((line) => !!line);
      const { pending, recent } = NEWS.of(turn);
      NEWS.update(turn, { pending: without(pending), recent: without(recent) });
      removeBests(turn, id);
    },
  },
};
