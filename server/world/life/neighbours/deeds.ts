/** What bystanders see of a player's deeds. Small shopping is left out, so that it cannot use up their ration. */
import { describeTools, TOOLS, type Tool } from "../../../../shared/games/tools.ts";
import { counted } from "../../../../shared/text.ts";
import type { Deed, Turn } from "../../core/module.ts";
import { bestTool, LAWNS } from "../../games/lawns/records.ts";
import { sendChatter } from "../../commons/chatter/module.ts";
import { nextOf } from "../../core/wording.ts";

const MOWING: Readonly<Record<Tool | "teeth", readonly string[]>> = {
  teeth: [
    "mows a lawn by biting it.",
    "comes up from a lawn with green teeth.",
    "grazes a lawn flat, for money.",
    "finishes a lawn, and asks if anybody has a toothpick.",
  ],
  scissors: [
    "mows a lawn with scissors, one blade at a time.",
    "gives a lawn a short back and sides.",
    "snips the last of a lawn, and holds up a mirror for it.",
  ],
  "push mower": [
    "clatters by behind a push mower.",
    "mows a stripe that is very nearly straight.",
    "mows a lawn, and part of a hedge.",
  ],
  "battery mower": [
    "hums past with a battery mower, one hand in a pocket.",
    "mows a lawn without breaking a sweat, or a conversation.",
    "is towed across a lawn by a battery mower.",
  ],
  students: [
    "points at a lawn. Students swarm over it.",
    "mows a lawn, in the sense of watching students do it.",
    "has a lawn mown by students, who were told there would be pizza.",
  ],
};

/** The ways to finish a sentence that starts with the player's name. Undefined is for a deed not worth a line. */
type Telling = (deed: Required<Pick<Deed, "count">> & Deed, turn: Turn) => readonly string[] | undefined;

const toolOf = ({ thing }: Deed) => TOOLS.find((tool) => tool === thing);

const TELLINGS: Readonly<Record<string, Telling>> = {
  plant({ count }) {
    const seeds = counted(count, "seed");
    return [
      `plants ${seeds}, and stands back.`,
      `plants ${seeds} in what was meant to be a row.`,
      `plants ${seeds}, with a few words of encouragement.`,
      `plants ${seeds}. A sparrow takes notes.`,
      `plants ${seeds}, and checks at once for progress.`,
    ];
  },
  fertilize: ({ other }, turn) =>
    other === undefined
      ? [
          "spreads fertilizer. You move upwind.",
          "opens a sack of fertilizer. Conversation stops.",
          "spreads fertilizer, and the crop sits up.",
        ]
      : [
          `spreads fertilizer on ${turn.name(other)}'s plot. That is friendship, and it smells.`,
          `treats ${turn.name(other)}'s crop to a sack of fertilizer.`,
        ],
  harvest({ count }) {
    const flowers = counted(count, "flower");
    return [
      `harvests ${flowers}, and tries to look modest.`,
      `harvests ${flowers}, and sneezes.`,
      `harvests ${flowers}. A bee objects.`,
      `harvests ${flowers}, and looks round to see who noticed.`,
    ];
  },
  mow: ({ player }, turn) => MOWING[bestTool(LAWNS.of(turn, player)) ?? "teeth"],
  buy(deed) {
    const tool = toolOf(deed);
    if (!tool) return undefined;
    const tools = describeTools(tool, deed.count);
    return [`buys ${tools}. The grass looks nervous.`, `buys ${tools}, and takes the long way home.`];
  },
  sell({ thing, count }) {
    if (thing !== "egg") return undefined;
    return [
      `sells ${count} eggs, and counts the money twice.`,
      `sells ${count} eggs, and takes all the credit.`,
      `sells ${count} eggs without dropping one.`,
      `sells ${count} eggs. Far off, the landlord lifts his head.`,
    ];
  },
  "win lawns": ({ count }) => [`has won Landscaper in ${counted(count, "day")}, and need never bite a lawn again.`],
  "open farm": () => [
    "opens a chicken farm. How hard can it be?",
    "opens a chicken farm, without reading the part about the rent.",
    "opens a chicken farm, and is looked up and down by a hen.",
  ],
  bankrupt: () => ["hands the landlord the keys to a farm.", "has gone bankrupt, and is calling it research."],
  pet: ({ other }, turn) =>
    other === undefined
      ? ["is telling a hen that she is the best hen.", "pets a hen, and thinks that nobody saw."]
      : [`is making a fuss of ${turn.name(other)}'s hen.`],
};

function showDeed(turn: Turn, deed: Deed, telling: Telling): void {
  const { player } = deed;
  // A crop ripens whether or not its owner is in town.
  if (!turn.presence.has(player)) return;
  const { room } = turn.player(player);
  if (turn.presence.in(room).size < 2) return;
  const choices = telling({ count: 1, ...deed }, turn);
  if (!choices) return;
  sendChatter(turn, {
    to: { room },
    by: player,
    except: deed.name === "fertilize" ? deed.other : undefined,
    line: () => `${turn.name(player)} ${nextOf(turn, choices, deed.name)}`,
  });
}

export const SEEN_DEEDS = Object.fromEntries(
  Object.entries(TELLINGS).map(([name, telling]) => [name, (turn: Turn, deed: Deed) => showDeed(turn, deed, telling)]),
);
