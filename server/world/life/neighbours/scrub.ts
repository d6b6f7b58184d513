import { otherPlayer } from "../../core/line/arguments.ts";
import type { Command } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { logDeed } from "../../commons/log/log.ts";
import { notify } from "../../commons/news/mail.ts";
import { WRITINGS } from "../../commons/talk/public-text.ts";

const MOST_SHOWN = 30;

export const SCRUB: Command = {
  name: "scrub",
  usage: ["scrub NAME"],
  help: "Read a player's descriptions, rooms, hen's name and notes, and take them all down",
  details: ["It shows them and asks first. The log keeps what was written. To hide them for a while, type: mute NAME"],
  topic: "teaching",
  teacher: true,
  run(turn, { text }) {
    const id = otherPlayer(turn, text, "scrub NAME");
    const name = turn.name(id);
    const parts = turn.blueprint.all(WRITINGS);
    const all = parts.flatMap((part) => part.list(turn, id));
    if (all.length === 0) return turn.reply(`${name} has nothing written up. For what they said, type: log talk`);
    const shown =
      all.length > MOST_SHOWN ? [...all.slice(0, MOST_SHOWN), `...and ${all.length - MOST_SHOWN} more`] : all;
    // The yes is tied to the player, so that editing a text meanwhile cannot cancel it.
    if (!turn.confirm([`This takes down all that ${name} has written:`, ...shown.map((line) => `  ${line}`)], id))
      return;
    for (const part of parts) part.takeDown(turn, id);
    logDeed(turn, "teachers", story`took down what ${who(turn, id)} had written`);
    notify(turn, id, "notice", ["A teacher has taken down what you had written for others."]);
    turn.reply(`It is all down. To stop ${name} writing more, type: mute ${name}`);
  },
};
