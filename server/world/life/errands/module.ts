/** The townsfolk's errands for a newcomer, one at a time. Ignoring them costs nothing. */
import { z } from "zod";
import { capitalized } from "../../../../shared/text.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Deed, Module, Turn, WorldReader, Setup, Listeners } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { count, playerRecord } from "../../core/records/table.ts";
import { ERRANDS, type Errand } from "../../commons/slots/townsfolk.ts";
import { folkNamed, isWithinCall, speech } from "../townsfolk/folk.ts";
import { isDoneBy, stepsOf, TOWN_ERRANDS, ALL_ERRANDS } from "./errands.ts";

/** Somebody who lets this many sign-ins pass without doing an errand is left in peace. */
const MOST_REMINDERS = 3;

const PROGRESS = playerRecord(
  z.object({
    done: z.array(z.string()).default([]),
    /** The errand that they were last given. */
    given: z.string().nullable().default(null),
    /** They were given it somewhere else, and have yet to reach its place. */
    isOnTheWay: z.boolean().default(false),
    reminders: count.default(0),
    /** Null until they say. Students are then offered errands, and teachers are not. */
    wanted: z.boolean().nullable().default(null),
    finished: z.boolean().default(false),
  }),
);

const ROUTINE = [
  "Each day: buy grubs, sell eggs, mow, plant, and lend a hand at the works.",
  "To have a program do it for you, type: jobs",
  "For something to aim at, type: ribbons. For gossip, ask the townsfolk about each other.",
];

function isOffered(reader: WorldReader, id: number): boolean {
  const { finished, wanted } = PROGRESS.of(reader, id);
  return !finished && !reader.meta.round && (wanted ?? !reader.isTeacher(id));
}

function nextErrand(reader: WorldReader, id: number): Errand | undefined {
  const { done } = PROGRESS.of(reader, id);
  return reader
    .recall(ALL_ERRANDS)
    .find(
      (errand) => !done.includes(errand.id) && !errand.isKnown?.(reader, id) && errand.lines(reader, id).length > 0,
    );
}

function spoken(reader: WorldReader, id: number, from: string, lines: readonly string[]): string[] {
  const person = folkNamed(reader, `the ${from}`);
  return speech(from, lines, person && isWithinCall(person, placeOf(reader, id).id) ? "says" : "calls");
}

function whatToType(reader: WorldReader, id: number, errand: Errand): string {
  const all = reader.recall(ALL_ERRANDS);
  const number = `Errand ${all.indexOf(errand) + 1} of ${all.length}`;
  const wait = reader.meta.paused ? ", once the pause is over" : "";
  return `${number}${wait}. Type: ${stepsOf(reader, id, errand).join(", then: ")}`;
}

/** Gives the next errand or, with none left that can be done, ends them. Returns what to tell the player. */
function moveOn(turn: Turn, id: number, justDone?: Errand): string[] {
  const next = nextErrand(turn, id);
  const from = next?.from ?? "mayor";
  const words = next?.request ?? "That is every errand. I declare you a local.";
  const thanks = justDone?.thanks ? [justDone.thanks] : [];
  const said =
    justDone?.thanks && justDone.from !== from
      ? [...spoken(turn, id, justDone.from, thanks), ...spoken(turn, id, from, [words])]
      : spoken(turn, id, from, [...thanks, words]);
  if (next) {
    PROGRESS.update(turn, id, { given: next.id, isOnTheWay: !!next.place && next.place !== placeOf(turn, id).id });
    const all = turn.recall(ALL_ERRANDS);
    const jumped = justDone && all.indexOf(next) > all.indexOf(justDone) + 1;
    return [
      ...said,
      ...(jumped ? ["(What you have done already counts, so you are further on.)"] : []),
      whatToType(turn, id, next),
    ];
  }
  turn.put(PROGRESS, id, { ...PROGRESS.defaults, finished: true });
  return [...said, ...ROUTINE];
}

/** This comes after the mayor's speech, so that a ribbon for it is announced last. */
function reportIfFinished(turn: Turn, id: number): void {
  if (PROGRESS.of(turn, id).finished) turn.deed({ name: "errands done", player: id });
}

function tell(turn: Turn, id: number, lines: string[]): void {
  turn.send({ to: id, kind: "errand", lines });
  reportIfFinished(turn, id);
}

function offer(turn: Turn, id: number): void {
  const { reminders } = PROGRESS.of(turn, id);
  if (!isOffered(turn, id) || reminders >= MOST_REMINDERS) return;
  PROGRESS.update(turn, id, { reminders: reminders + 1 });
  const opening = "The townsfolk have errands for you, if you like. (If not: errands off)";
  tell(turn, id, [opening, ...moveOn(turn, id)]);
}

function notice(turn: Turn, deed: Deed): void {
  const { player } = deed;
  const { finished, done, given } = PROGRESS.of(turn, player);
  if (finished || !turn.presence.has(player)) return;
  const fresh = turn.recall(ALL_ERRANDS).filter((errand) => isDoneBy(errand, deed) && !done.includes(errand.id));
  if (fresh.length === 0) return;
  PROGRESS.update(turn, player, { done: [...done, ...fresh.map(({ id }) => id)], reminders: 0 });
  // An errand that is done early counts, and nothing is said.
  if (!isOffered(turn, player) || nextErrand(turn, player)?.id === given) return;
  const justDone = fresh.find(({ id }) => id === given);
  tell(turn, player, moveOn(turn, player, justDone));
}

/** A place's description pushes the errand up the screen, so what is left of it is shown on the first arrival. */
function remindOnArrival(turn: Turn, { player, thing }: Deed): void {
  if (!isOffered(turn, player) || !PROGRESS.of(turn, player).isOnTheWay) return;
  const errand = nextErrand(turn, player);
  if (!errand || errand.place !== thing) return;
  PROGRESS.update(turn, player, { isOnTheWay: false });
  tell(turn, player, [whatToType(turn, player, errand)]);
}

function showErrands(turn: Turn, word: string): void {
  const { me } = turn;
  if (!/^(on|off|stop|skip|next|start|)$/.test(word)) throw badUsage("errands", "errands skip", "errands off");
  const { finished, done } = PROGRESS.of(turn, me);
  if (finished) return turn.reply("You have run every errand, and are a local.", ...ROUTINE);
  if (word === "off" || word === "stop") {
    PROGRESS.update(turn, me, { wanted: false });
    return turn.reply("The townsfolk will leave you be. To take errands up again, type: errands");
  }
  if (turn.meta.round) return turn.reply("Errands wait until the round is over. For how to play, type: help");
  if (!isOffered(turn, me)) PROGRESS.update(turn, me, { wanted: true });
  const skipped = word === "skip" ? nextErrand(turn, me) : undefined;
  if (skipped) PROGRESS.update(turn, me, { done: [...done, skipped.id] });
  turn.reply(...moveOn(turn, me));
  reportIfFinished(turn, me);
}

function listeners(setup: Setup): Listeners {
  const deeds = setup.all(ERRANDS).flatMap(({ doneBy }) => doneBy.map((deed) => deed.replace(/:.*/, "")));
  return {
    ...Object.fromEntries(deeds.map((name) => [name, notice])),
    go(turn, deed) {
      if (deeds.includes("go")) notice(turn, deed);
      remindOnArrival(turn, deed);
    },
  };
}

export const errands: Module = {
  name: "errands",
  topic: "town",
  records: { player: PROGRESS },
  commands: [
    {
      name: "errands",
      aliases: ["errand", "tutorial"],
      usage: ["errands", "errands skip", "errands off"],
      help: "See your next errand. Together they teach the town in five minutes",
      details: ["Ignoring them costs nothing, and whatever you do early counts."],
      run: (turn, { words }) => showErrands(turn, words.join(" ")),
    },
  ],
  moves(reader, id) {
    if (!isOffered(reader, id)) return [];
    const errand = nextErrand(reader, id);
    const [line = "errands"] = errand ? stepsOf(reader, id, errand) : [];
    return [{ label: capitalized(line), line, leads: true }];
  },
  on: { arrive: (turn) => offer(turn, turn.me) },
  onDeed: listeners,
  adds: [TOWN_ERRANDS],
};
