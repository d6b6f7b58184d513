/** How people speak of a chicken farm. */
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import type { Module } from "../../core/module.ts";

const FEED = "food|feed|worm|bug|grain|corn|chicken_food|chicken_feed|chickenfeed|bird_food";
const HEN = "chicken|hen|chick|bird|flock|rooster|animal|chook";

export const FARM_WORDS: Pick<Module, "phrases" | "hints" | "glossary"> = {
  phrases: {
    "start|open|begin|create|make|build|buy|get|found|restart|set_up|run [chicken|egg] farm|coop": "farm start",
    "start|begin farming|chicken|raising_chicken": "farm start",
    "raise|keep chicken|hen": "farm start",
    "farm open|begin|create|restart": "farm start",
    "go|walk|run|head [to] [chicken] farm|henhouse|hen_house|barn|chicken|chicken_coop": "go coop",
    [`buy [N] ${FEED}|grub [for] [${HEN}]`]: "buy N grubs",
    [`buy enough ${FEED}|grub [for] [${HEN}]`]: "buy grubs",
    [`get|want|grab N ${FEED}|grub`]: "buy N grubs",
    "sell N doz|box|boxes|carton [egg]": "sell N dozen",
    [`check|view|see|show|count|inspect [on] [me] farm|coop|egg|grub|rent|${HEN}`]: "farm",
    "farm info|stat|report|balance": "farm",
    [`how are|is farm|${HEN} ...`]: "farm",
    [`how many egg|grub|${HEN} do_i|have_i|are_left|left|i_have ...`]: "farm",
    "[check|view|see|show|list] [market|egg|grub] price": "prices",
    "check|view|see|show market": "prices",
    [`help ${FEED}|feeding|hungry|starving|starve`]: "help grubs",
    "help hen|chick|bird|flock|rooster|farming|hatch": "help chickens",
    "help dozen|lay|laying": "help eggs",
    "help bankrupt|bankruptcy|broke|debt|bill": "help rent",
  },
  hints: {
    start: "To open a chicken farm, type: farm start. For a tour of the town, type: errands",
    feed: "The flock feeds itself at nightfall, from your stock. Type: buy grubs",
    [`give ... ${HEN} ... ${FEED}|grub`]: "The flock feeds itself at nightfall, from your stock. Type: buy grubs",
    [`give ... ${FEED}|grub to ${HEN}`]: "The flock feeds itself at nightfall, from your stock. Type: buy grubs",
    [`get|grab|take|find|need|want [N] ${FEED}|grub`]: "Grubs are bought. For tonight's feed, type: buy grubs",
    "collect|gather": "Eggs are collected for you overnight. To see them, type: farm",
    "get|take|pick|grab|harvest|gather|collect|fetch [up] [N] egg":
      "Eggs are collected for you overnight. To see them, type: farm",
    "hatch|breed|incubate|lay": "Some of the eggs that you keep hatch each night. To see them, type: farm",
    [`buy|get|adopt [N] ${HEN}`]: "No shop sells chickens. They hatch from eggs that you keep, or see: offers",
    [`sell [N] ${HEN}`]:
      "A chicken that goes unfed is sold overnight. To sell to a player, try: offer 1 chicken for $5",
    [`kill|slaughter|butcher|eat|cook|cull|kick|hit|attack [N] ${HEN}`]:
      "No chicken is harmed here. One that goes unfed is sold overnight. To see yours, type: farm",
    [`water ${HEN}`]: "They find their own water. For their feed, type: buy grubs",
    "pay [N] [off] rent|landlord|bill|debt": "The landlord helps himself at nightfall. To see what is due, type: farm",
    "clean|expand|upgrade|fix|repair|muck coop|farm": "The coop is fine as it is. To see your flock, type: farm",
    "sell|close|stop|end|abandon|quit|reset farm": "A farm runs until it cannot pay its rent. To see yours, type: farm",
  },
  glossary: {
    coop: () => ["For what is done there, type: help chickens"],
    market: () => ["For what is done there, type: help trade"],
    chickens: ({ rules }) => [
      `A chicken eats ${counted(rules.feedGrubs, "grub")} a night, or is sold. New ones hatch from the eggs that you keep.`,
    ],
    grubs: ({ rules }) => [
      `Grubs are chicken feed, at ${dollars(rules.grubCents)} each. A chicken eats ${rules.feedGrubs} at nightfall, or is sold.`,
      "Once you have a farm, buy tonight's feed with: buy grubs",
    ],
    eggs: ({ rules }) => [
      `Fed chickens lay overnight, and ${rules.hatchPercent}% of the eggs that you keep hatch.`,
      `They sell for ${dollars(rules.dozenCents)} a dozen. Once you have a dozen, type: sell eggs. For today's demand: prices`,
    ],
    rent: ({ rules }) => [
      `A farm's rent starts at ${dollars(rules.startRentCents)}, and rises by ${rules.rentRisePercent}% a night. It is paid for you at nightfall.`,
      "Below $0.00, the farm is over. To see yours, type: farm",
    ],
    money: () => ["A farm has its own balance, which comes from eggs. Type: help chickens"],
    win: () => ["Nobody beats the rent, so a farm is scored by the days that it lasts. Type: help chickens"],
  },
};
