import { soleGame } from "../../core/closed.ts";
import { EXPERTISE, type Answer } from "../../commons/slots/townsfolk.ts";
import { fairIsOpen, guessOf } from "../fair/records.ts";
import { henName, whereIsHen } from "../hen/records.ts";
import { PLANS } from "../works/plans.ts";
import { lacking } from "../works/site.ts";
import { sizedSite } from "../works/size.ts";

const works: Answer = (turn) => {
  const site = sizedSite(turn);
  if (!site) return ["Everything is built. I have nothing left to open, and have started on jars."];
  const { name } = site.plan;
  if (site.percent === 100) return [`The ${name} lacks only raising. To the ropes! In the square, type: build`];
  const wanted = lacking(turn, site) || "goods, which must wait until the round is over";
  return [`We are building a ${name}. I say "we". It lacks ${wanted}.`, "For how to help, type: works"];
};

const hen: Answer = (turn) => {
  const place = whereIsHen(turn);
  if (!place) return ["Every hen is accounted for. It never lasts. When one gets out, type: catch hen"];
  return [
    `${henName(turn)} is at large, at the ${place.name}. The town is calm. There, type: catch hen`,
    "She bolts for an unwatched exit, so post friends in the places next door.",
  ];
};

const fair: Answer = (turn, id) => {
  const rule = "Guess from 0 to 100. Nearest to two thirds of the average wins, on Sunday.";
  if (!fairIsOpen(turn)) return [`The fair is on Saturdays${turn.meta.round ? ", but not in a round" : ""}.`, rule];
  if (guessOf(turn, id) !== undefined) return ["Your guess is under my hat, or would be. All is revealed on Sunday."];
  return ["The fair is open! I opened it.", rule, "Type guess and a number, as in: guess 40"];
};

const town: Answer = (turn) =>
  soleGame(turn)
    ? ["One trade for this round, by decree. Type: help"]
    : ["Flowers, chickens, lawns: three trades, three purses, one clock. Type: help"];

export const MAYOR = EXPERTISE.add({
  who: "mayor",
  opening: (turn, id) => (whereIsHen(turn) ? hen : fairIsOpen(turn) ? fair : works)(turn, id),
  topics: {
    [["works", "building", "donate", "plaque", ...PLANS.map(({ name }) => name)].join(", ")]: works,
    "hen, runaway hen": hen,
    "fair, guess, weekend": fair,
    "town, zuckerville, games, help": town,
  },
});
