/** The town builds things together, one at a time, and keeps them for good. */
import type { Suggestion } from "../../../../shared/protocol.ts";
import type { Module, WorldReader } from "../../core/module.ts";
import { CLOSED_PLACES } from "../../core/places.ts";
import { CENTRE } from "../../core/town.ts";
import { SIGHTS } from "../../commons/places/look.ts";
import { BOARD_PARTS } from "../../commons/slots/onlookers.ts";
import { build, playersOnRopes } from "./build.ts";
import { donate, givable } from "./donate.ts";
import { band, INSTRUMENTS, joinIn } from "./pastimes/band.ts";
import { bells } from "./pastimes/bells.ts";
import { dictionary } from "./pastimes/dictionary.ts";
import { commandOf } from "./pastimes/pastime.ts";
import { stones } from "./pastimes/stones.ts";
import { PLANS, SHARE } from "./plans.ts";
import { shrinkToFit } from "./progress.ts";
import { BUILDERS, WORKS } from "./records.ts";
import { sightOfWorks, worksInView, worksReport } from "./show.ts";
import { isUnbuilt, roomFor, siteOf } from "./site.ts";
import { markSeen, RECENT_DAYS } from "./size.ts";

const PASTIMES = [band, stones, dictionary, bells];

const WORK_WORDS = ["work", "site", ...PLANS.map(({ name }) => name.replace(" ", "_"))].join("|");

const pastimeAt = (room: string) => PASTIMES.find(({ place }) => place === room);
const state = (reader: WorldReader) => ({ finished: WORKS.of(reader).finished });

function moves(reader: WorldReader, id: number): readonly Suggestion[] {
  if (reader.meta.paused) return [];
  const { room } = reader.player(id);
  const site = room === CENTRE ? siteOf(reader) : undefined;
  if (!site) return pastimeAt(room)?.moves(reader, id) ?? [];
  if (site.percent === 100) return playersOnRopes(reader).includes(id) ? [] : [{ label: "Raise it", line: "build" }];
  const [good] = givable(reader, id, site);
  const gifts = [
    ...(good ? [{ label: `Donate ${good}`, line: `donate ${good}` }] : []),
    ...(roomFor(reader, id, site, "shifts") > 0 ? [{ label: "Build", line: "build" }] : []),
  ];
  return gifts.length > 0 ? gifts : [{ label: "Works", line: "works" }];
}

export const works: Module = {
  name: "works",
  title: "Town works",
  records: { world: WORKS, player: BUILDERS },
  commands: [
    {
      name: "works",
      help: "See what the town is building, what it lacks and who has helped",
      run: (turn) => turn.reply(...worksReport(turn)),
    },
    {
      name: "donate",
      aliases: ["contribute"],
      usage: ["donate flowers", "donate eggs", "donate N flowers", "donate N eggs", "donate all"],
      help: "In the square, give flowers or eggs to the works",
      details: [
        `A day's share is ${SHARE.flowers} flowers and ${SHARE.eggs} eggs. In a round, the works take no goods.`,
        "Eggs that your farm needs are kept, unless you add the word: anyway",
      ],
      run: (turn, { words }) => donate(turn, words),
    },
    {
      name: "build",
      ignores: ["a", "the", "it", "on", "work", "works", ...PLANS.flatMap(({ name }) => name.split(" "))],
      help: "In the square, work one shift a day, or raise a work that lacks nothing",
      details: ["Raising takes three players on one day or, with fewer in town, every student who is not idle."],
      run: build,
    },
    ...PASTIMES.map(commandOf),
  ],
  choices: { INSTRUMENT: INSTRUMENTS },
  phrases: {
    [`raise|construct|work_on|help_build [${WORK_WORDS}]`]: "build",
    "pull|heave|take_rope|take_a_rope [rope]": "build",
    [`give [N] flower to ${WORK_WORDS}`]: "donate N flowers",
    [`give [N] egg to ${WORK_WORDS}`]: "donate N eggs",
    "what is|are [we|town|being] built|building": "works",
    "project|town_work|construction": "works",
    "skip|throw [a] stone|rock": "skim",
  },
  glossary: {
    works: () => [
      `A work is sized for those who played in the last ${RECENT_DAYS} days. It can shrink, and never grows.`,
    ],
    plaque: () => ["Each finished work names those who helped with it. There, type: look plaque"],
    shifts: () => ["A shift is one player's labour for a day. In the square, type: build"],
  },
  onDeed: { social: joinIn },
  state,
  moves,
  look: (turn, place) => ({ lines: [...worksInView(turn, place), ...(pastimeAt(place.id)?.sight(turn) ?? [])] }),
  on: {
    arrive: markSeen,
    leave: markSeen,
    afterDawn: shrinkToFit,
    erase(turn, id) {
      const { ropes } = WORKS.of(turn);
      WORKS.update(turn, { ropes: { ...ropes, ids: ropes.ids.filter((each) => each !== id) } });
      for (const pastime of PASTIMES) pastime.erase?.(turn, id);
    },
  },
  adds: [
    CLOSED_PLACES.add((reader, id) =>
      isUnbuilt(reader, id)
        ? `The ${id} has yet to be built. To see what the town is building, type: works`
        : undefined,
    ),
    SIGHTS.add(sightOfWorks),
    BOARD_PARTS.add((reader) => ({ works: state(reader) })),
  ],
};
