import { counted } from "../../../../shared/text.ts";
import { whenDue } from "../../commons/days/days.ts";
import { EXPERTISE, type Answer } from "../../commons/slots/townsfolk.ts";
import { affordableSeeds, topUp } from "./garden.ts";
import { GARDENS } from "./records.ts";

const seeds: Answer = (reader, id) => {
  const { zuckerdollars } = GARDENS.of(reader, id);
  const { seedPrice } = reader.rules;
  const affordable = affordableSeeds(reader, id);
  return [
    `$${seedPrice} a seed, and every seed a flower. I've never had one say no.`,
    affordable > 0
      ? `Your $${zuckerdollars} would buy ${affordable}. Type: buy ${counted(Math.min(5, affordable), "seed")}`
      : "Your purse won't run to one, petal. Ask me about zuckerdollars.",
  ];
};

const crop: Answer = (reader, id) => {
  const { plot, seeds: held } = GARDENS.of(reader, id);
  if (plot) {
    const due = whenDue(reader, plot.ripeAt - reader.clock.tick);
    return [`${counted(plot.seeds, "little darling")} in your plot, due ${due}. No need to pick. They come to you.`];
  }
  if (held > 0) return [`${counted(held, "seed")} in your pocket! They can't see a thing in there. Type: plant`];
  return ["Your plot's empty, and it does make me sad.", ...seeds(reader, id).slice(1)];
};

const fertilizer: Answer = (reader, id) => {
  const { plot } = GARDENS.of(reader, id);
  const { fertilizerPrice, fertilizedGrowth, plainGrowth } = reader.rules;
  const yours = plot?.fertilized ? "Yours has had some. I can tell from here." : "Type: fertilize";
  return [
    `$${fertilizerPrice} a crop, and it grows ${fertilizedGrowth} a tick instead of ${plainGrowth}. Same flowers, only sooner.`,
    plot ? yours : "Plant something first, petal, or it's just a smell.",
  ];
};

const flowers: Answer = (reader, id) => {
  const held = GARDENS.of(reader, id).flowers;
  return [
    `You have ${counted(held, "flower")}. ${held > 0 ? "Don't they suit you!" : "We'll soon fix that."}`,
    "No shop buys them. They're for giving, and the mayor can't get enough. Type: works",
  ];
};

const zuckerdollars: Answer = (reader, id) => {
  const { zuckerdollars: held } = GARDENS.of(reader, id);
  const left = topUp(reader, id);
  return [
    `You have $${held}. They're not real, petal. I print them in the evenings.`,
    left > 0 ? `Help yourself. Type: deposit $${left}` : "But you've had all that this round allows.",
  ];
};

export const SEED_SELLER = EXPERTISE.add({
  who: "seed seller",
  opening: crop,
  topics: {
    "crop, plot, harvest, garden, planting, plants, growing": crop,
    "seeds, prices": seeds,
    flowers,
    "fertilizer, fertiliser, fertilize, compost": fertilizer,
    "zuckerdollars, money, deposit": zuckerdollars,
  },
});
