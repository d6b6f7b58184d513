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
import { errands } from "./features/errands/module.ts";
import { weather } from "./features/weather/module.ts";
import { townsfolk } from "./features/townsfolk/module.ts";
import { neighbours } from "./features/neighbours/module.ts";
import { socials } from "./features/socials/module.ts";
import { homes } from "./features/homes/module.ts";
import { ribbons } from "./features/ribbons/module.ts";
import { works } from "./features/works/module.ts";
import { hen } from "./features/hen/module.ts";
import { fair } from "./features/fair/module.ts";
import { typing } from "./features/typing/module.ts";
import { roster } from "./features/roster/module.ts";
import { desk } from "./features/desk/module.ts";
import { debrief } from "./features/debrief/module.ts";

export const BUILT_IN_MODULES: readonly Module[] = [
  errands,

  shop,
  garden,
  mail,
  farm,
  lawns,

  days,
  weather,
  hen,
  works,
  fair,
  places,

  talk,
  townsfolk,
  neighbours,
  socials,
  homes,
  ribbons,
  chatter,
  scores,
  news,
  trade,

  help,
  typing,
  accounts,
  rounds,
  debrief,
  teaching,
  switches,
  log,
  roster,
  desk,
];
