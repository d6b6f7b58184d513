import { isOver, nextRentCents, type Farm } from "../../../../shared/games/farm.ts";
import { dollars } from "../../../../shared/money.ts";
import type { Rules } from "../../../../shared/rules.ts";
import { counted } from "../../../../shared/text.ts";
import { EXPERTISE, type Answer } from "../../commons/slots/townsfolk.ts";
import { farmOf } from "./records.ts";

/** Rules may make the rent nothing, so the count has to stop somewhere. */
const MOST_NIGHTS = 365;

/** How many nights of rent the balance pays, if nothing is bought or sold. */
function nightsPaid({ balanceCents, rentCents }: Farm, rules: Rules): number {
  let nights = 0;
  for (let [left, rent] = [balanceCents, rentCents]; left >= rent && nights < MOST_NIGHTS; nights++) {
    left -= rent;
    rent = nextRentCents(rent, rules);
  }
  return nights;
}

function toTenant(answer: (books: Farm, rules: Rules) => string[]): Answer {
  return (reader, id) => {
    const { rules } = reader;
    const farm = farmOf(reader, id);
    if (farm) return answer(farm.books, rules);
    return [
      `I have a farm free: ${counted(rules.startChickens, "chicken")}, and ${dollars(rules.startBalanceCents)} in the tin.`,
      `The rent is ${dollars(rules.startRentCents)} a night, rising by ${rules.rentRisePercent}% nightly. Type: farm start`,
    ];
  };
}

const rent = toTenant((books, rules) => {
  const nights = nightsPaid(books, rules);
  const balance = `Your ${dollars(books.balanceCents)}`;
  const span = nights === MOST_NIGHTS ? "a year at least" : counted(nights, "night");
  const feeling = nights < 4 ? "I have found the spare keys." : nights < 15 ? "I can wait." : "How tiresome.";
  return [
    `Tonight it is ${dollars(books.rentCents)}, and it rises by ${rules.rentRisePercent}% a night. It collects itself.`,
    nights === 0
      ? `${balance} does not cover tonight. I should sell something, if I were you.`
      : `${balance} would last ${span}, on rent alone. ${feeling}`,
  ];
});

const farm = toTenant((books, rules) => [
  `You have lasted ${counted(books.day - 1, "night")}, and keep ${counted(books.chickens, "chicken")} on my premises.`,
  isOver(books, rules)
    ? "That is not a farm. That is a donation. To begin again, type: farm start"
    : "Each day: buy grubs, sell eggs, sleep. The rent wins in the end. Your score is when.",
]);

const chickens = toTenant((books, rules) => [
  `I count ${books.chickens}. Each eats ${counted(rules.feedGrubs, "grub")} a night, or is sold for ${dollars(rules.chickenCents)}.`,
  `${rules.hatchPercent}% of unsold eggs hatch nightly. Tenants think that more beaks is good news. I let them.`,
]);

export const LANDLORD = EXPERTISE.add({
  who: "landlord",
  opening: rent,
  topics: { "rent, lease, balance, money, nights": rent, "farm, coop": farm, "chickens, flock, hens": chickens },
});
