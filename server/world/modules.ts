/**
 * The built-in modules. Their order is the order of their hooks, of their topics in `help`, and of their lines
 * in `status`, `look`, a morning, a welcome and a phone's buttons.
 */
import type { Module } from "./core/module.ts";
import { accounts } from "./features/accounts/module.ts";
import { chatter } from "./features/chatter/module.ts";
import { days } from "./features/days/module.ts";
import { help } from "./features/help/module.ts";
import { log } from "./features/log/module.ts";
import { mail } from "./features/mail/module.ts";
import { news } from "./features/news/module.ts";
import { places } from "./features/places/module.ts";
import { rounds } from "./features/rounds/module.ts";
import { scores } from "./features/scores/module.ts";
import { shop } from "./features/shop/module.ts";
import { switches } from "./features/switches/module.ts";
import { talk } from "./features/talk/module.ts";
import { teaching } from "./features/teaching/module.ts";
import { trade } from "./features/trade/module.ts";
import { farm } from "./games/farm/module.ts";
import { garden } from "./games/garden/module.ts";
import { lawns } from "./games/lawns/module.ts";

export const BUILT_IN_MODULES: readonly Module[] = [
  shop,
  garden,
  mail,
  farm,
  lawns,

  days,
  places,
  talk,
  chatter,
  scores,
  news,
  trade,

  help,
  accounts,
  rounds,
  teaching,
  switches,
  log,
];
