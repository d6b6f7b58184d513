/** Programs for the job `seasons`, by their authors: a fair one, one that never sells, and one that prints and fails. */
export const farmers = {
  Ada: `function day({ farm, rules }) {
  farm.sell(farm.maxDozens);
  farm.buy(Math.max(0, Math.min(farm.chickens * rules.feedGrubs - farm.grubs, farm.maxGrubs)));
}`,
  Bob: "function day() {}",
  Cy: `function day(town) {
  console.log("private <b>");
  if (town.day === 3) throw new Error("private");
}`,
};
