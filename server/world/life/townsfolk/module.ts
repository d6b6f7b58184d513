/** The townsfolk: they walk a daily route, and explain the games in character. */
import { looksAlike } from "../../../../shared/names.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { HINTS } from "../../core/line/run-line.ts";
import { fitsACommand } from "../../core/line/vocabulary.ts";
import type { Command, Module, Setup, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { NAME_CHECKS } from "../../commons/accounts/accounts.ts";
import { sendChatter } from "../../commons/talk/chatter.ts";
import { builtIn } from "../../commons/places/areas.ts";
import { SCENERY, SIGHTS } from "../../commons/places/look.ts";
import { DESTINATIONS, isOpenToAll } from "../../commons/places/walk.ts";
import { SOCIAL_TARGETS } from "../../commons/slots/onlookers.ts";
import { nameToType } from "../../commons/slots/townsfolk.ts";
import { REWORDINGS } from "../../commons/typing/rewordings.ts";
import { byTimeOfDay } from "../weather/sky.ts";
import { folkWithinCall, TALKING_TO, talkOrAsk, topicNames } from "./conversation.ts";
import { FOLK, folkInTown, folkNamed, speech, type Person } from "./folk.ts";
import { MAYOR } from "./mayor.ts";
import { meantForFolk } from "./mistaken.ts";
import { folkAsScenery, folkAsTarget, lookAtFolk, whoIsAbout } from "./sights.ts";

function commands({ town }: Setup): Command[] {
  const names = [...town.section(FOLK)]
    .filter(
      ([name, { places }]) =>
        fitsACommand(name) && !town.places.has(name) && places.some((place) => isOpenToAll(town, place)),
    )
    .map(([name]) => name);
  return [
    {
      name: "talk",
      aliases: ["speak"],
      usage: ["talk to FOLK"],
      help: "Talk to one of the townsfolk, who know how your games stand",
      details: [
        "They move about by day, and always come when called at their own place. For players, use say or tell.",
      ],
      run: (turn, { text }) => talkOrAsk(turn, "talk", text),
    },
    {
      name: "ask",
      usage: ["ask FOLK about TOPIC", "ask about TOPIC"],
      help: "Ask the townsfolk something, as in: ask landlord about rent",
      details: ["They know more than they offer. Try them on each other."],
      run: (turn, { text }) => talkOrAsk(turn, "ask", text),
    },
    ...names.map((name): Command => ({
      name,
      usage: [name],
      help: `Talk to the ${name}`,
      yields: true,
      run: (turn, { text }) => talkOrAsk(turn, "talk", `the ${name} ${text}`),
    })),
  ];
}

/** On every other day, so that a remark is not heard again for a dozen days. */
function remark(turn: Turn, { name, at, remarks }: Person): void {
  const { dawns } = turn.clock;
  const line = dawns % 2 === 1 ? remarks[Math.floor(dawns / 2) % remarks.length] : undefined;
  if (line) sendChatter(turn, { to: { room: at.id }, line: speech(name, [line]).join(""), once: true });
}

/** Comings and goings are mentioned on one day in four, which has no remarks. */
function moveTownsfolk(turn: Turn): void {
  if (turn.meta.round) return;
  const { dayTick, dawns } = turn.clock;
  const remarksAt = Math.ceil(turn.settings.dayTicks * (dawns % 4 === 1 ? 0.6 : 0.1));
  for (const person of folkInTown(turn)) {
    const { name, stops, at } = person;
    const from = byTimeOfDay(turn, stops, 1) ?? at;
    if (dayTick === remarksAt) remark(turn, person);
    if (from.id === at.id || dawns % 4 !== 2) continue;
    sendChatter(turn, { to: { room: from.id }, line: `The ${name} sets off for the ${at.name}.`, once: true });
    sendChatter(turn, { to: { room: at.id }, line: `The ${name} comes over from the ${from.name}.`, once: true });
  }
}

function requireOwnName(reader: WorldReader, name: string): void {
  const bare = (text: string) => text.replaceAll(/[^\p{L}\p{M}\p{N}]/gu, "");
  for (const taken of reader.blueprint.town.section(FOLK).keys()) {
    if (![taken, `the ${taken}`].some((each) => looksAlike(bare(name), bare(each)))) continue;
    throw new Refusal("name_taken", `The town has a ${taken} already, and one is plenty. Choose another name.`);
  }
}

const endConversation = (turn: Turn) => void turn.recall(TALKING_TO).delete(turn.me);

export const townsfolk: Module = {
  name: "townsfolk",
  title: "The townsfolk",
  sections: [FOLK],
  commands,
  choices: {
    FOLK: (reader, id) => folkInTown(reader, placeOf(reader, id)).map(({ name }) => name),
    TOPIC(reader, id, typed) {
      const named = folkInTown(reader).filter(({ name }) => ` ${typed.join(" ")} `.includes(` ${name} `));
      const asked = named.length > 0 ? named : folkWithinCall(reader, id);
      return [...new Set(asked.flatMap((person) => topicNames(reader, person)))];
    },
  },
  glossary: {
    townsfolk: (reader) => folkInTown(reader).map(({ name, post }) => `The ${name} is found at the ${post.name}.`),
  },
  look: (turn, place) => ({ lines: whoIsAbout(turn, place) }),
  moves(reader, id) {
    const [person] = reader.meta.round ? [] : folkWithinCall(reader, id);
    if (!person) return [];
    const name = nameToType(reader, person.name);
    const built = builtIn(reader, person.post);
    if (reader.recall(TALKING_TO).get(id) !== person.name) {
      return [{ label: `Talk to the ${person.name}`, line: `talk to ${name}`, ...built }];
    }
    const topics = topicNames(reader, person).slice(0, 3);
    return topics.map((topic) => ({ label: `Ask about ${topic}`, line: `ask ${name} about ${topic}`, ...built }));
  },
  on: {
    tick: moveTownsfolk,
    afterDawn(turn) {
      if (turn.tickMs === 0 && !turn.meta.round) for (const person of folkInTown(turn)) remark(turn, person);
    },
    leave: endConversation,
  },
  onDeed: { go: endConversation },
  adds: [
    MAYOR,
    NAME_CHECKS.add(requireOwnName),
    REWORDINGS.add(meantForFolk),
    DESTINATIONS.add((turn, name) => folkNamed(turn, `the ${name}`)?.post),
    SCENERY.add(folkAsScenery),
    SIGHTS.add(lookAtFolk),
    SOCIAL_TARGETS.add(folkAsTarget),
    HINTS.add((turn, word) => {
      const person = folkNamed(turn, word);
      return person && `To talk to the ${person.name}, type: talk to ${person.name}`;
    }),
  ],
};
