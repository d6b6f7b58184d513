import type { Module } from "../../core/module.ts";
import { storyEraser, type Story } from "../../core/story.ts";
import { BOARD_PARTS } from "../board/board.ts";
import { NEWS, publishDigest, recentNews } from "./news.ts";
import { BESTS, strikeFeats } from "./town-records.ts";

export const news: Module = {
  name: "news",
  records: { world: NEWS, player: BESTS },
  on: {
    afterDawn: publishDigest,
    erase(turn, id) {
      const erased = storyEraser(turn, id);
      const without = (lines: readonly Story[]) => lines.map(erased).filter((line) => !!line);
      const { pending, recent } = NEWS.of(turn);
      NEWS.update(turn, { pending: without(pending), recent: without(recent) });
      strikeFeats(turn, id);
    },
  },
  adds: [BOARD_PARTS.add((reader) => ({ news: recentNews(reader) }))],
};
