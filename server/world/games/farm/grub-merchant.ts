import { DOZEN } from "../../../../shared/amounts.ts";
import { WEEKDAYS } from "../../../../shared/calendar.ts";
import { eggDemand, feedShortfall } from "../../../../shared/games/farm.ts";
import { dollars } from "../../../../shared/money.ts";
import { counted, listed } from "../../../../shared/text.ts";
import { EXPERTISE, type Answer } from "../../commons/slots/townsfolk.ts";
import { buyableShortfall } from "./farms.ts";
import { allowedNow } from "./market.ts";
import { farmOf } from "./records.ts";

const NO_FARM = "You've no farm, though. Probably wise. If you must, type: farm start";

const grubs: Answer = (reader, id) => {
  const { rules } = reader;
  const price = `${dollars(rules.grubCents)} each. A chicken gets through ${rules.feedGrubs} a night. Doesn't even chew.`;
  const farm = farmOf(reader, id);
  if (!farm) return [price, NO_FARM];
  const short = feedShortfall(farm.books, rules);
  if (short === 0) return [price, `You've ${farm.books.grubs}, and that's enough for tonight. Be kind to them.`];
  const next = buyableShortfall(reader, farm) > 0 ? "Type: buy grubs" : "And you can get no more today.";
  return [price, `You're ${short} short for tonight. That's ${dollars(short * rules.grubCents)}. ${next}`];
};

const eggs: Answer = (reader, id) => {
  const { rules, weekday } = reader;
  const price = `${dollars(rules.dozenCents)} a dozen. Fed hens lay overnight. That's where my lads end up.`;
  const farm = farmOf(reader, id);
  if (!farm) return [price, NO_FARM];
  const { dozens } = allowedNow(reader, farm);
  const held = `You've ${counted(farm.books.eggs, "egg")}`;
  if (dozens > 0) {
    return [
      price,
      `${held}. ${dozens} dozen would go today, for ${dollars(dozens * rules.dozenCents)}. Type: sell eggs`,
    ];
  }
  if (eggDemand(weekday, rules) === 0) return [price, `${held}, but nobody buys on a ${weekday}. They'll keep.`];
  if (farm.books.eggs < DOZEN) return [price, `${held}. When it's ${DOZEN}, on a market day, type: sell eggs`];
  return [price, `${held}, but the customers have had enough of yours today. I know the feeling.`];
};

const market: Answer = ({ rules, weekday }) => {
  const shut = WEEKDAYS.filter((day) => eggDemand(day, rules) === 0);
  return [
    `They want ${eggDemand(weekday, rules)} dozen from a farm today. Any more hens, and they're just mouths.`,
    shut.length > 0 ? `No eggs sold on ${listed(shut, "or")}. I'm here, though. I'm always here.` : "We never shut.",
  ];
};

export const GRUB_MERCHANT = EXPERTISE.add({
  who: "grub merchant",
  opening: grubs,
  topics: {
    "grubs, feed, food, prices, chickens": grubs,
    "eggs, dozen, selling": eggs,
    "market, customers, demand, weekend": market,
    "trade, offers": () => [
      "Farms can deal with each other, if trade's allowed. Somebody regrets it. Type: help trade",
    ],
  },
});
