/** What `import ... from "zuckerville"` gives. Students' programs depend on it, so no name may be removed. */

export { connect, type Bot, type ConnectOptions } from "./bot.ts";
export { ConnectionError } from "../shared/client/connection.ts";
export type { Reply, ServerMessage, State, TownEvent } from "../shared/protocol.ts";
export { Refusal, type RefusalCode } from "../shared/refusal.ts";

export { weekdayOf, type Weekday } from "../shared/calendar.ts";
export { DEFAULT_RULES, makeRules, PRESETS, type Rules } from "../shared/rules.ts";
export type { Move } from "../shared/games/move.ts";
export {
  buyGrubs,
  farmStatus,
  feedShortfall,
  hatch,
  layEggs,
  maxDozens,
  maxGrubs,
  measureFeed,
  newFarm,
  nextDay,
  passNight,
  sellDozens,
  slaughterChickens,
  type Farm,
  type Night,
} from "../shared/games/farm.ts";
export { buyTool, dailyPayCents, mow, newLawns, sellTool, upgrade, type Lawns } from "../shared/games/lawns.ts";
export { TOOLS, type Tool } from "../shared/games/tools.ts";
export { buySeeds, deposit, fertilize, harvest, newGarden, plant, type Garden } from "../shared/games/garden.ts";

export { openTable, TABLE_NAMES } from "../shared/classic/index.ts";
export type { Table, TableOutput } from "../shared/classic/table.ts";
