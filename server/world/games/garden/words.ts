/** How people speak of a garden. */
import { counted } from "../../../../shared/text.ts";
import type { Module } from "../../core/module.ts";

const CROP = "seed|flower|plant|crop|plot|garden|soil|field|rose|tulip|sunflower|seedling|flower_seed";

export const GARDEN_WORDS: Pick<Module, "phrases" | "hints" | "glossary"> = {
  phrases: {
    [`plant|sow|grow|scatter|replant [N] [${CROP}|something|stuff] [in|into|on|at] [garden|plot|ground|soil|dirt|bed]`]:
      "plant N",
    "use [N] seed": "plant N",
    "put [N] seed in|into|on plot|ground|soil|dirt|garden": "plant N",
    "start|begin planting|gardening|growing|garden [flower|seed]": "plant",
    [`fertilize|fertilise NAME ${CROP}`]: "fertilize NAME",
    [`fertilize|fertilise [all] [${CROP}]`]: "fertilize",
    [`use|add|apply|spread|put fertilizer|fertiliser|compost|manure [on|to|in] [${CROP}]`]: "fertilize",
    "buy [N] flower_seed|rose_seed|tulip_seed|sunflower_seed": "buy N seeds",
    "get|want|grab N seed": "buy N seeds",
    "add|insert|load|put_in|pay_in|top_up N [zuckerdollar|dollar|buck] [to|into] [purse|account|balance|wallet]":
      "deposit N",
    "deposit N buck|money|cash|zucker_dollar|coin": "deposit N",
    "deposit N [zuckerdollar|dollar] to|into|in purse|account|balance|wallet|bank": "deposit N",
    "deposit money|cash|zuckerdollar|dollar": "deposit",
    "check|view|see|show|inspect [on] [me] seed|flower|plant|crop|plot|garden": "status",
    "how are|is flower|plant|crop|plot|garden|seed ...": "status",
    "is|are flower|plant|crop|seed ready|ripe|done|grown|growing ...": "status",
    "when|how_long ... flower|crop|seed|plant|harvest|grow ...": "help seeds",
    "help plot|crop|harvest|harvesting|grow|growing|gardening|planting|planted|sow": "help seeds",
    "help fertiliser|compost|manure": "help fertilizer",
    "help zuckerdollar|zucker|zuckerbuck": "help zuckerdollars",
  },
  hints: {
    harvest: "The harvest comes by itself. To see your plot, type: status",
    "reap|pluck": "The harvest comes by itself. To see your plot, type: status",
    "pick|gather|collect|cut|take|get|grab [up] [N] flower|crop|harvest|plant|rose":
      "Flowers pick themselves when they are ripe. To see your plot, type: status",
    "water|irrigate|sprinkle": "The rain sees to that. To hurry a crop, type: fertilize",
    "buy|get|use|fill watering|water|hose|shovel|spade|hoe|rake":
      "A plot needs no tools and no water. Type: help seeds",
    "weed|dig|hoe|till|plow|plough|prune|tend": "The plot needs only seeds. Type: buy 5 seeds, then: plant",
    "pull|remove|pick weed": "No weed would dare. To see your plot, type: status",
    "feed plant|flower|crop|seed": "Fertilizer is all that a crop eats. Type: fertilize",
    "plant|grow [N] tree|carrot|corn|wheat|potato|potatoes|tomato|tomatoes|vegetable|grass":
      "Every seed here comes up a flower. Type: plant",
    "get|grab|take|find|need|want [N] seed": "Seeds are bought. Type: buy 5 seeds",
    "add|top_up money|fund|zuckerdollar": "Say how much. Try: deposit $10",
    "withdraw [N] money|cash|dollar|zuckerdollar": "Zuckerdollars go in and never come out. To see yours, type: status",
    "bank|borrow|loan": "There is no bank, and nobody lends. To add zuckerdollars, type: deposit $10",
  },
  glossary: {
    garden: () => ["For what is done there, type: help flowers"],
    seeds: ({ rules }) => [
      `A seed costs $${rules.seedPrice} in zuckerdollars, and grows into a flower in ${counted(Math.ceil(rules.harvestGrowth / rules.plainGrowth), "tick")}.`,
      "The harvest comes by itself. Type: buy 5 seeds, then: plant",
    ],
    flowers: () => ["Flowers grow from seeds. No shop buys them, but you can give, offer or donate them."],
    fertilizer: ({ rules }) => [
      `Fertilizer costs $${rules.fertilizerPrice}, and hurries one crop. Once you have planted, type: fertilize`,
    ],
    zuckerdollars: () => [
      "Zuckerdollars are the garden's money. They buy seeds, fertilizer and flowers, and nothing else.",
      "No real money moves. To add some, type: deposit $10",
    ],
    money: () => ["The garden runs on zuckerdollars. To add some, type: deposit $10"],
  },
};
