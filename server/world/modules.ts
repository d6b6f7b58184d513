/**
 * The built-in modules. Their order is the order of their hooks, of their topics in `help`, and of their lines
 * in `status`, `look`, a morning, a welcome and a phone's buttons.
 */
import type { Module } from "./core/module.ts";
import { accounts } from "./commons/accounts/module.ts";
import { chatter } from "./commons/talk/chatter.ts";
import { days } from "./commons/days/module.ts";
import { help } from "./commons/help/module.ts";
import { log } from "./commons/log/module.ts";
import { mail } from "./commons/news/mail.ts";
import { news } from "./commons/news/module.ts";
import { places } from "./commons/places/module.ts";
import { puzzles } from "./commons/puzzles/module.ts";
import { rounds } from "./commons/rounds/module.ts";
import { scores } from "./commons/scores/module.ts";
import { shop } from "./commons/trade/shop.ts";
import { switches } from "./commons/switches/module.ts";
import { talk } from "./commons/talk/module.ts";
import { teaching } from "./classroom/teaching/module.ts";
import { trade } from "./commons/trade/module.ts";
import { favouriteHen } from "./games/farm/favourite-hen.ts";
import { farm } from "./games/farm/module.ts";
import { garden } from "./games/garden/module.ts";
import { lawns } from "./games/lawns/module.ts";
import { errands } from "./life/errands/module.ts";
import { weather } from "./life/weather/module.ts";
import { townsfolk } from "./life/townsfolk/module.ts";
import { neighbours } from "./life/neighbours/module.ts";
import { socials } from "./life/socials/module.ts";
import { building } from "./life/building/module.ts";
import { homes } from "./life/homes/module.ts";
import { ribbons } from "./life/ribbons/module.ts";
import { works } from "./life/works/module.ts";
import { hen } from "./life/hen/module.ts";
import { fair } from "./life/fair/module.ts";
import { typing } from "./commons/typing/module.ts";
import { roster } from "./classroom/roster/module.ts";
import { setwork } from "./classroom/setwork/module.ts";
import { desk } from "./classroom/desk/module.ts";
import { debrief } from "./classroom/debrief/module.ts";
import { makeup } from "./classroom/makeup/module.ts";
import { files } from "./workshop/files/module.ts";
import { farmhand } from "./workshop/farmhand/module.ts";
import { workshop } from "./workshop/guide/module.ts";
import { jobs } from "./workshop/jobs/module.ts";
import { tournament } from "./workshop/tournament/module.ts";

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
  favouriteHen,
  socials,
  puzzles,
  homes,
  building,
  ribbons,
  chatter,
  scores,
  news,
  trade,

  files,
  farmhand,
  jobs,
  workshop,
  tournament,

  help,
  typing,
  accounts,
  rounds,
  debrief,
  makeup,
  teaching,
  switches,
  log,
  roster,
  setwork,
  desk,
];
