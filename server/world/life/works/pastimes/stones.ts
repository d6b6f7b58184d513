/** The pond: three stones a day, thrown safely or at a risk. */
import { Refusal } from "../../../../../shared/refusal.ts";
import { counted } from "../../../../../shared/text.ts";
import { badUsage } from "../../../core/line/arguments.ts";
import type { Turn, WorldReader } from "../../../core/module.ts";
import { presentIn } from "../../../core/crowd.ts";
import { nth } from "../../../core/wording.ts";
import { report } from "../../../commons/news/news.ts";
import { BUILDERS, WORKS } from "../records.ts";
import { tellOnlookers, type Pastime } from "./pastime.ts";

const PLACE = "pond";
const STONES = 3;
const MOST_ADVISERS = 3;

/** The chance in 100 that a stone skips once more, and the skips that it is sure of unless it sinks at once. */
const THROWS = { gently: { sinks: 0, sure: 2, again: 60 }, hard: { sinks: 45, sure: 5, again: 75 } };
const MOST_SKIPS = 40;

const SINKINGS = [
  "Plunk. The duck looks away, out of tact.",
  "It goes in like a stone.",
  "It lands behind you, which takes talent.",
  "Straight down. A frog holds up a zero.",
] as const;

function thrownToday(reader: WorldReader, id: number): number {
  const { stones } = BUILDERS.of(reader, id);
  return stones?.on === reader.clock.dawns ? stones.thrown : 0;
}

function leadOf(reader: WorldReader): { leader: number; skips: number } | undefined {
  const { on, leader, skips } = WORKS.of(reader).pond;
  return on === reader.clock.dawns && leader !== null ? { leader, skips } : undefined;
}

function skipsOf(turn: Turn, style: keyof typeof THROWS, stone: number): number {
  // Dice of its own, so that a throw never changes the luck of anybody's game.
  const roll = turn.dice(`stone ${turn.clock.dawns} ${turn.me} ${stone}`);
  const { sinks, sure, again } = THROWS[style];
  if (roll(100) < sinks) return 0;
  let skips = sure + Math.min(MOST_ADVISERS, presentIn(turn, PLACE).filter((id) => id !== turn.me).length);
  while (skips < MOST_SKIPS && roll(100) < again) skips++;
  return skips;
}

function skim(turn: Turn, words: readonly string[]): void {
  const { me, clock } = turn;
  const how = words.filter((word) => !/^(a|the|it|stones?|rocks?)$/.test(word)).join(" ");
  if (!/^(hard|gently|gentle|soft(ly)?|)$/.test(how)) throw badUsage("skim", "skim hard");
  const thrown = thrownToday(turn, me) + 1;
  if (thrown > STONES) throw new Refusal("over_limit", "Three stones a day. It is the duck's rule. More tomorrow.");
  BUILDERS.update(turn, me, { stones: { on: clock.dawns, thrown } });
  const skips = skipsOf(turn, how === "hard" ? "hard" : "gently", thrown);
  const [lead, { best }] = [leadOf(turn), WORKS.of(turn).pond];
  const leads = skips > (lead?.skips ?? 0);
  if (leads) WORKS.update(turn, { pond: { on: clock.dawns, leader: me, skips, best: Math.max(best, skips) } });
  if (skips > best && skips >= 10) report(turn, me, ` skimmed a stone ${skips} times`, true);

  const flight =
    skips === 0
      ? nth(SINKINGS, clock.dawns + me + thrown)
      : `${"o . ".repeat(Math.min(skips, 12))}plop. ${skips} skips!`;
  const beaten = lead && lead.leader !== me ? `That beats ${turn.name(lead.leader)}.` : "The best of the day.";
  const left = thrown < STONES ? `${counted(STONES - thrown, "stone")} left today.` : "That was your last today.";
  const verdict = leads ? [skips > best ? "A town record. The duck makes a note." : beaten] : [];
  turn.reply(`You skim a stone. ${flight}`, [...verdict, left].join(" "));
  tellOnlookers(turn, `${turn.name(me)} skims a stone. ${flight}`, ...verdict);
}

export const stones: Pastime = {
  place: PLACE,
  command: {
    name: "skim",
    usage: ["skim", "skim hard"],
    help: "At the pond, skim one of your three stones a day",
    details: ["A hard throw goes further, or sinks. Advice from each friend on the bank adds a skip, up to three."],
    run: (turn, { words }) => skim(turn, words),
  },
  sight(turn) {
    const [lead, { best }] = [leadOf(turn), WORKS.of(turn).pond];
    const today = lead
      ? `${turn.name(lead.leader)} leads today, with ${lead.skips} skips.`
      : "No stone has skipped today.";
    return [`${today}${best > 0 ? ` The record is ${best}.` : ""} Type: skim, or risk: skim hard`];
  },
  moves: (reader, id) =>
    thrownToday(reader, id) < STONES
      ? [
          { label: "Skim", line: "skim" },
          { label: "Skim hard", line: "skim hard" },
        ]
      : [],
  erase(turn, id) {
    const { pond } = WORKS.of(turn);
    if (pond.leader === id) WORKS.update(turn, { pond: { ...pond, leader: null } });
  },
};
