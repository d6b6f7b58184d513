/** The errands that teach the lawns, and the ribbons to aim for afterwards. */
import { priceCents, TOOLS, payCents } from "../../../../shared/games/tools.ts";
import { RIBBONS, type Standard } from "../../commons/slots/ribbons.ts";
import { ERRANDS } from "../../commons/slots/townsfolk.ts";
import { hasMowedToday, LAWNS } from "./records.ts";

export const LAWN_ERRANDS = ERRANDS.add(
  {
    id: "mow",
    order: 70,
    from: "tool dealer",
    request: "Chief! Over here! Want a career in lawns? Got teeth? You're hired!",
    thanks: "A natural! Once a day, every day!",
    doneBy: ["mow"],
    isKnown: (reader, id) => LAWNS.of(reader, id).daysWorked > 0 || hasMowedToday(reader, id),
    lines: () => ["mow"],
    place: "lawns",
  },
  {
    id: "tools",
    order: 80,
    from: "tool dealer",
    request: "Now ask me what beats teeth! Go on! Ask me!",
    doneBy: ["ask:tool dealer", "talk to:tool dealer"],
    lines: () => ["ask tool dealer about tools"],
    place: "lawns",
  },
);

const STANDARD: Standard = {
  game: "lawns",
  deed: "mow",
  dayOf: ({ player }, reader) => LAWNS.of(reader, player).daysWorked,
  kindness: (rules) => [
    rules.teethPayCents,
    rules.resalePercent,
    -rules.winCents,
    ...TOOLS.flatMap((tool) => [payCents(tool, rules), -priceCents(tool, rules)]),
  ],
};

export const LAWN_RIBBONS = RIBBONS.add(
  {
    id: "lawns",
    name: "Lawn Ranger",
    how: "Win Landscaper",
    remark: "And to think that you started with your teeth.",
    deed: "win lawns",
    standard: STANDARD,
  },
  {
    id: "lawns 15",
    name: "A Cut Above",
    how: "Win Landscaper in 15 days or fewer",
    remark: "The grass never saw you coming.",
    deed: "win lawns",
    counts: ({ count = Infinity }) => count <= 15,
    standard: STANDARD,
    makesNews: true,
  },
);
