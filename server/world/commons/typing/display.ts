/** `set width`, `set prompt` and `set colour`, for a client such as wscat that shows the text just as it comes. */
import { parseWhole } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { WorldReader } from "../../core/module.ts";
import { shownPurse } from "../../core/purse.ts";
import { sceneOf } from "../../core/side-world.ts";
import { VIEW_STYLES } from "../../core/view.ts";
import { onOffPreference, PREFERENCES } from "../accounts/preferences.ts";
import { TYPING_SETTINGS } from "./records.ts";

const [LEAST_WIDTH, MOST_WIDTH] = [20, 500];

function untilNight({ meta, tickMs, ticksLeft }: WorldReader): string {
  if (meta.paused) return "paused";
  return tickMs === 0 ? "no timer" : `night in ${Math.ceil((ticksLeft * tickMs) / 1000)}s`;
}

export const DISPLAY = [
  PREFERENCES.add({
    name: "width",
    values: ["off", "80"],
    detail: "Width wraps long lines between words, for wscat and telnet. The other clients wrap by themselves.",
    set(turn, [word, extra]) {
      if (extra !== undefined) throw badUsage("set width 80", "set width off");
      const width = word === "off" ? 0 : parseWhole(word, "set width 80");
      if (width !== 0 && (width < LEAST_WIDTH || width > MOST_WIDTH)) {
        throw new Refusal("bad_amount", `A width is ${LEAST_WIDTH} to ${MOST_WIDTH}, or off. Try: set width 80`);
      }
      TYPING_SETTINGS.update(turn, turn.me, { width });
      turn.reply(width === 0 ? "Lines are not wrapped." : `In wscat and telnet, lines wrap at ${width} columns.`);
    },
  }),
  PREFERENCES.add({
    name: "prompt",
    values: ["short", "long"],
    detail: "A long prompt adds the purse's name, the town's day and the time to nightfall.",
    set(turn, words) {
      const length = words.join(" ");
      if (!/^(long|short|default|normal)$/.test(length)) throw badUsage("set prompt long", "set prompt short");
      TYPING_SETTINGS.update(turn, turn.me, { longPrompt: length === "long" });
      turn.reply(`Your prompt is ${length === "long" ? "long" : "short"}.`);
    },
  }),
  onOffPreference("colour", "Colour is for telnet. It starts on in a MUD client, and off in any other.", (turn, on) => {
    TYPING_SETTINGS.update(turn, turn.me, { colour: on });
    turn.reply(`Over telnet, colour is ${on ? "on" : "off"}.`);
  }),
  VIEW_STYLES.add((reader, id, view) => {
    const own = reader.find(TYPING_SETTINGS, id);
    if (!own) return view;
    const styled = { ...view, width: own.width, colour: own.colour ?? undefined };
    if (!own.longPrompt) return styled;
    const scene = sceneOf(reader, id);
    const more = `${shownPurse(scene, id)?.label ?? "Purse"}, town day ${view.day}, ${untilNight(scene)}`;
    return { ...styled, prompt: view.prompt.replace("] ", () => ` ${more}] `) };
  }),
];
