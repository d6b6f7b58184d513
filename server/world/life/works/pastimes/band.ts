/** The bandstand: each different instrument makes today's band bigger, and draws more of an audience. */
import { Refusal } from "../../../../../shared/refusal.ts";
import { inWords, listed } from "../../../../../shared/text.ts";
import type { Deed, Turn, WorldReader } from "../../../core/module.ts";
import { story } from "../../../core/story.ts";
import { sendNews, tellPlayers } from "../../../core/crowd.ts";
import { nth } from "../../../core/wording.ts";
import { pinUp } from "../../../commons/news/news.ts";
import { WORKS } from "../records.ts";
import { tellOnlookers, type Pastime } from "./pastime.ts";

const PLACE = "bandstand";

const SOUNDS = new Map<string, readonly [string, ...string[]]>([
  ["tuba", ["Oom. After a while, pah.", "A sock flies out.", "The floor joins in."]],
  ["fiddle", ["Somewhere, a cat answers.", "It is very nearly a note.", "It weeps, and so do others."]],
  ["drum", ["It is on the beat, or at any rate a beat.", "Dust falls in time.", "It finishes first."]],
  ["trumpet", ["The hens stand to attention.", "The high note is left to the imagination.", "Slates slip."]],
  ["flute", ["A blackbird takes notes.", "It is mostly breath, but good breath.", "It sounds like a happy kettle."]],
  ["accordion", ["It breathes in, and everybody braces.", "It bites.", "It is suddenly Paris."]],
  ["banjo", ["It is impossible to stay sad, or to stay.", "A string leaves.", "It gets faster by itself."]],
  ["triangle", ["Forty bars of waiting, and then: ting.", "Ting. Flawless.", "Ting, a little early."]],
]);

export const INSTRUMENTS = [...SOUNDS.keys()];

const TUNES = [
  "The Rent Is Due",
  "Eight Grubs a Day",
  "Mow, Mow, Mow Your Lawn",
  "The Off-By-One Waltz",
  "Nobody Buys Eggs on a Sunday",
  "While True (I Love You)",
  "The Ballad of the Missing Bracket",
] as const;

/** By the size of the band. */
const AUDIENCES = [
  "A pigeon stays to listen. A friend on another instrument might draw a person.",
  "A duet! The seed seller hums along, in a third key.",
  "A trio! The grub merchant keeps time on a bucket, and the bucket wriggles.",
  "A quartet! The tool dealer dances, and tries to sell a rake to the beat.",
  "A quintet! The mayor conducts, from behind, a little late.",
  "Six! The hens come out and stand in rows.",
  "Seven! The statue is seen to tap a foot.",
  "The full band! The landlord weeps, and for one whole bar forgets about the rent.",
] as const;

/** By social. */
const JOININGS = new Map([
  ["dance", "speeds up, to see what will happen."],
  ["sing", "changes key to match, and then has to keep changing."],
  ["clap", "takes a bow, and misses a bar."],
  ["cheer", "takes this as a request for a solo."],
]);

/** Those who have played today, and are still here. */
function bandOf(reader: WorldReader) {
  const { on, players } = WORKS.of(reader).band;
  return on === reader.clock.dawns ? players.filter(({ id }) => reader.presence.in(PLACE).has(id)) : [];
}

const tuneOf = (reader: WorldReader) => `"${nth(TUNES, reader.clock.dawns)}"`;

function play(turn: Turn, words: readonly string[]): void {
  const { me, clock } = turn;
  const before = bandOf(turn);
  const others = before.filter(({ id }) => id !== me);
  const free = INSTRUMENTS.filter((each) => !others.some(({ instrument }) => instrument === each));
  const luck = clock.tick + me;
  const wanted = words.filter((word) => !/^(a|an|the|on|some|music|tune|song|along|instrument)$/.test(word)).join(" ");
  const own = before.find(({ id }) => id === me)?.instrument;
  const instrument = wanted.replace(/s$/, "").replace("violin", "fiddle") || (own ?? free[luck % free.length]);
  if (free.length === 0) throw new Refusal("over_limit", "Every instrument is taken until tomorrow. You could: dance");
  const sounds = SOUNDS.get(instrument ?? "");
  if (!instrument || !sounds || !free.includes(instrument)) {
    throw new Refusal("not_found", `The chest holds: ${listed(free)}. Try: play ${free[0]}`);
  }
  const { best } = WORKS.of(turn).band;
  const players = [...others, { id: me, instrument }];
  WORKS.update(turn, { band: { on: clock.dawns, players, best: Math.max(best, players.length) } });
  const heard = [nth(sounds, luck), ...(own ? [] : [nth(AUDIENCES, others.length)])];
  const [verb, verbs] = others.length === 0 || own ? ["play", "plays"] : ["join", "joins"];
  turn.reply(`You ${verb} ${tuneOf(turn)} on the ${instrument}.`, ...heard);
  tellOnlookers(turn, `${turn.name(me)} ${verbs} ${tuneOf(turn)} on the ${instrument}.`, ...heard);
  if (players.length <= Math.max(best, 2)) return;
  const news = `A band of ${inWords(players.length)} is playing at the bandstand, a town record.`;
  sendNews(turn, `News: ${news}`);
  pinUp(turn, story`${news}`);
}

/** The band notices whoever sings or dances to it. */
export function joinIn(turn: Turn, { thing, player }: Deed): void {
  const line = JOININGS.get(thing ?? "");
  if (line === undefined || turn.player(player).room !== PLACE) return;
  const playing = bandOf(turn).filter(({ id }) => id !== player);
  const instrument = playing[turn.clock.tick % playing.length]?.instrument;
  if (instrument === undefined) return;
  const lines = [`The ${instrument} ${line}`];
  turn.send({ to: player, kind: "notice", lines });
  tellPlayers(turn, turn.presence.in(PLACE), ...lines);
}

export const band: Pastime = {
  place: PLACE,
  command: {
    name: "play",
    usage: ["play", "play INSTRUMENT"],
    help: "At the bandstand, join today's band",
    details: [`There is one each of ${listed(INSTRUMENTS)}.`, "The bigger the band, the more of the town turns out."],
    run: (turn, { words }) => play(turn, words),
  },
  sight(turn) {
    const playing = bandOf(turn).map(({ id, instrument }) => `${turn.name(id)} on ${instrument}`);
    const { best } = WORKS.of(turn).band;
    return [
      `Today's tune is ${tuneOf(turn)}. Type: play`,
      ...(playing.length > 0 ? [`Playing: ${listed(playing)}.`] : []),
      ...(best > 1 ? [`The biggest band so far had ${best} of the ${INSTRUMENTS.length} instruments.`] : []),
    ];
  },
  moves: () => [{ label: "Play", line: "play" }],
  erase(turn, id) {
    const { band: kept } = WORKS.of(turn);
    WORKS.update(turn, { band: { ...kept, players: kept.players.filter((each) => each.id !== id) } });
  },
};
