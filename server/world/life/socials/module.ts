/** Gestures such as `wave` and `thank`. Each comes from the town's files, and counts as talk. */
import { Refusal } from "../../../../shared/refusal.ts";
import { capitalized, listed } from "../../../../shared/text.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Module, Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { story, textOf, who, type Story } from "../../core/story.ts";
import { speak, speaker, spoken } from "../../commons/talk/voice.ts";
import { followWithVerb } from "../../commons/typing/rewordings.ts";
import { type Social, SOCIALS, TARGET, usableSocials } from "./section.ts";
import { targetOf } from "./targets.ts";

/** A form from the file as a sentence about the actor. */
function actedOut(turn: Turn, form: string, target: Story = []): Story {
  const sentence = /[\p{Sentence_Terminal}"”]$/u.test(form) ? form : `${form}.`;
  const parts = sentence.split(TARGET).flatMap((words, i) => (i === 0 ? [words] : [...target, words]));
  return story`* ${speaker(turn)} ${parts}`;
}

function showHere(turn: Turn, line: Story): void {
  speak(turn, "emote", { room: turn.player(turn.me).room }, line, textOf(line));
}

/** It is a small town, so a gesture reaches a player in any part of it. */
function aimAtPlayer(turn: Turn, form: string, id: number): void {
  const name = turn.name(id);
  if (!turn.presence.has(id)) {
    throw new Refusal("not_found", `${name} is not signed in. To leave word, type: note ${name} hello`);
  }
  const line = actedOut(turn, form, [who(turn, id)]);
  showHere(turn, line);
  if (turn.player(id).room === turn.player(turn.me).room) return;
  turn.send({
    to: id,
    lines: [`${textOf(line)} (From the ${placeOf(turn, turn.me).name}.)`],
    ...spoken(turn, "emote"),
  });
  turn.reply(`It carries as far as ${name}.`);
}

function socialCommand(name: string, { alone, at }: Social): Command {
  return {
    name,
    usage: [...(alone ? [name] : []), ...(at ? [`${name} NAME`] : [])],
    help: capitalized(alone ?? at?.replaceAll(TARGET, "somebody") ?? name).replace(/\.$/, ""),
    details: ["It counts as talk. Everybody here sees it, and so does a player whom you name, wherever they are."],
    run(turn, { text, line }) {
      const target = targetOf(turn, name, text);
      const form = target === undefined ? alone : at;
      if (form === undefined) throw badUsage(alone ? name : `${name} NAME`);
      if (typeof target === "number") aimAtPlayer(turn, form, target);
      // A builder's name for a thing must not become the visitor's talk, or reach those who ignore the builder.
      else if (target && placeOf(turn, turn.me).owner) turn.reply(textOf(actedOut(turn, form, [target.name])));
      else showHere(turn, actedOut(turn, form, target && [target.name]));
      if (typeof target === "object" && target.reaction) turn.reply(target.reaction);
      if (typeof target !== "number") followWithVerb(turn, line);
      turn.deed({ name: "social", player: turn.me, thing: name, ...(typeof target === "number" && { other: target }) });
    },
  };
}

const LIST = "socials";

function listCommand(names: readonly string[]): Command {
  return {
    name: LIST,
    help: "List the gestures. Each works alone or at somebody, as in: wave NAME",
    run: (turn) =>
      turn.reply(
        `You can ${listed(names, "or")}.`,
        "Type one alone, or with a name after it. For anything else, type: emote TEXT",
      ),
  };
}

export const socials: Module = {
  name: "socials",
  title: "Gestures",
  sections: [SOCIALS],
  phrases: {
    "thanks|thx|ty [WORDS]": "thank WORDS",
    "highfive|high-five|hi5 [WORDS]": "high five WORDS",
    "sorry|apologise [WORDS]": "apologize WORDS",
    "applaud [WORDS]": "clap WORDS",
    "congrats|congratulations|well_done [WORDS]": "congratulate WORDS",
    "giggle|chuckle|haha [WORDS]": "laugh WORDS",
    "gesture|emotes": "socials",
  },
  commands(setup) {
    const usable = usableSocials(setup, socials, [LIST]);
    return [listCommand(usable.map(([name]) => name)), ...usable.map(([name, social]) => socialCommand(name, social))];
  },
  moves: (reader, id) =>
    reader.presence.in(reader.player(id).room).size > 1 && !reader.account(id).muted && !reader.meta.round
      ? [{ label: "Wave", line: "wave" }]
      : [],
};
