/** The time of day and the weather. Both follow from the clock and the world's seed, so nothing is stored. */
import type { Landmark } from "../../../../shared/protocol.ts";
import type { WorldReader } from "../../core/module.ts";

export interface Weather {
  /** As in "a wet morning". */
  readonly word: string;
  readonly sky: string;
  /** What `look` notices in each of the five places. */
  readonly at: Readonly<Record<Landmark, string>>;
  readonly chatter: readonly string[];
}

const SUNNY: Weather = {
  word: "sunny",
  sky: "Blue all over, with one small cloud that has come on the wrong day.",
  at: {
    square: "The statue is warm, and the pigeons are taking turns on it.",
    garden: "The scarecrow has his hat over his eyes.",
    coop: "The rooster is taking the credit.",
    lawns: "The gnome has the only shade.",
    market: "The cat has melted slightly.",
  },
  chatter: [
    "The sun comes out, as if nothing had happened.",
    "A bee goes by, late for something.",
    "The shadows are all out today.",
  ],
};

const WEATHERS: readonly Weather[] = [
  SUNNY,
  SUNNY,
  {
    word: "grey",
    sky: "One cloud, from edge to edge, the colour of a school corridor.",
    at: {
      square: "The pigeons match.",
      garden: "The scarecrow looks as if he expected no better.",
      coop: "The rooster is waiting for a better sunrise.",
      lawns: "The grass grows anyway.",
      market: "The queue agrees that it might brighten up.",
    },
    chatter: ["The sun tries a gap in the clouds, and thinks better of it.", "It looks like rain. It often does."],
  },
  {
    word: "wet",
    sky: "Rain, most of it in your eye.",
    at: {
      square: "The cobbles shine, and the statue has a drip on her nose.",
      garden: "The snail is having the time of his life.",
      coop: "Rain drums on the henhouse, and then in it.",
      lawns: "You can hear the grass drinking.",
      market: "The customers are holding something over the cat.",
    },
    chatter: ["A raindrop finds the back of your neck.", "The rain eases, takes a breath, and goes on."],
  },
  {
    word: "windy",
    sky: "The clouds are going somewhere else, at speed.",
    at: {
      square: "The pigeons are arriving sideways.",
      garden: "The scarecrow is waving at everybody.",
      coop: "The feathers are getting more flying than they ever did.",
      lawns: "The swing is going by itself.",
      market: "Offers are being heard in the next town.",
    },
    chatter: ["Somebody's hat goes past, making good time.", "A gust turns a distant chicken inside out."],
  },
  {
    word: "foggy",
    sky: "It has come down to have a look at you.",
    at: {
      square: "Somebody is apologizing to the statue.",
      garden: "The scarecrow could be anybody.",
      coop: "The rooster is guessing.",
      lawns: "The horizon has been taken in.",
      market: "There may be a queue. You may be in it.",
    },
    chatter: ["Something clucks in the fog, closer than you thought.", "The fog lifts, looks about, and sits down."],
  },
  {
    word: "frosty",
    sky: "Pale, hard and clean, like a plate.",
    at: {
      square: "The pigeons have merged into one large pigeon.",
      garden: "Only the compost heap is warm.",
      coop: "The ramp is quicker than usual.",
      lawns: "The grass crunches.",
      market: "The bucket is wearing a scarf.",
    },
    chatter: ["Your breath goes on ahead of you.", "Somewhere, somebody finds a frozen puddle."],
  },
];

const TIMES = ["dawn", "morning", "morning", "afternoon", "afternoon", "evening"] as const;

/** The one of `items` whose turn it is, when they share the day evenly. With no timer, that is the first. */
export function byTimeOfDay<T>({ clock, settings, tickMs }: WorldReader, items: readonly T[], ticksAgo = 0) {
  const share = tickMs === 0 ? 0 : (clock.dayTick - ticksAgo) / settings.dayTicks;
  return items[Math.min(items.length - 1, Math.floor(share * items.length))];
}

export function weatherOf(reader: WorldReader, daysAhead = 0): Weather {
  return WEATHERS[reader.dice(`weather ${reader.clock.dawns + daysAhead}`)(WEATHERS.length)] ?? SUNNY;
}

/** As in "It is a wet morning." */
export function skyLine(reader: WorldReader): string {
  return `It is a ${weatherOf(reader).word} ${byTimeOfDay(reader, TIMES)}.`;
}
