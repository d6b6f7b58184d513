/** The works as players see them: the report, the site in the square, and the plaques. */
import { columns } from "../../../../shared/columns.ts";
import { capitalized, counted, listed } from "../../../../shared/text.ts";
import { slice, someNames } from "../../core/line/arguments.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { CENTRE, type Place } from "../../core/town.ts";
import { inRows } from "../../core/wording.ts";
import { handsShort, playersOnRopes } from "./build.ts";
import { givable, held, howToGet } from "./donate.ts";
import { PLANS, type Need } from "./plans.ts";
import { ALL_BUILT } from "./progress.ts";
import { BY_HELPED, WORKS } from "./records.ts";
import { isUnbuilt, roomFor, siteOf, takenNeeds, type Site } from "./site.ts";
import { sizedSite } from "./size.ts";

const PLAQUE_NAMES = 60;
const BAR = 10;

function siteLine({ plan, percent, stage }: Site): string {
  if (percent === 100) return `The ${plan.name} is ready to raise, and three ropes hang from it.`;
  return `A ${plan.name} is being built (${percent}%). So far: ${stage.sight}.`;
}

function nextStep(turn: Turn, site: Site, need: Need): string {
  if (site.lacks[need] === 0) return "Done.";
  if (roomFor(turn, turn.me, site, need) === 0) return "You have done your share today.";
  if (need === "shifts") return "Type: build";
  if (givable(turn, turn.me, site).includes(need)) return `Type: donate ${need}`;
  return held(turn, turn.me, need) > 0 ? "You cannot spare any yet." : howToGet(turn, need);
}

function needLines(turn: Turn, site: Site): string[] {
  const { pictures } = turn.account(turn.me);
  return columns(
    takenNeeds(turn).map((need) => {
      const [needs, has] = [site.needs[need], site.needs[need] - site.lacks[need]];
      const bar = `[${"#".repeat(Math.floor((BAR * has) / needs)).padEnd(BAR, ".")}]`;
      return [capitalized(need), ...(pictures ? [bar] : []), `${has} of ${needs}`, nextStep(turn, site, need)];
    }),
  );
}

function ropeLine(turn: Turn): string {
  const pulling = playersOnRopes(turn);
  const holders = pulling.length > 0 ? `On the ropes: ${someNames(turn, pulling)}. ` : "";
  return `${holders}It takes ${counted(Math.max(1, handsShort(turn, pulling)), "pair")} of hands today. Type: build`;
}

function siteReport(turn: Turn, site: Site): string[] {
  const helpers = turn.indexed(BY_HELPED, site.plan.name);
  return [
    siteLine(site),
    ...(site.percent === 100 ? [ropeLine(turn)] : needLines(turn, site)),
    ...(turn.meta.round ? ["During a round, the works take labour and no goods."] : []),
    helpers.size > 0 ? `Helped so far: ${someNames(turn, helpers)}.` : "Nobody has helped yet. The plaque has room.",
    `It will have ${site.plan.promise}.${placeOf(turn, turn.me).id === CENTRE ? "" : " To help, first type: go square"}`,
  ];
}

export function worksReport(turn: Turn): string[] {
  const site = sizedSite(turn);
  const built = PLANS.slice(0, WORKS.of(turn).finished).map(({ name }) => name);
  const standing = `Built: ${listed(built.map((name) => `the ${name}`))}. Type: go ${built.at(-1)}`;
  turn.deed({ name: "works", player: turn.me });
  return [...(site ? siteReport(turn, site) : [ALL_BUILT]), ...(built.length > 0 ? [standing] : [])];
}

/** However many helped, a reader who did finds their own name. */
function plaque(turn: Turn, place: Place): string[] {
  const helpers = turn.indexed(BY_HELPED, place.id);
  const ids = new Set([...(helpers.has(turn.me) ? [turn.me] : []), ...slice(helpers, 0, PLAQUE_NAMES)]);
  const names = slice(ids, 0, PLAQUE_NAMES).map((id) => turn.name(id));
  const others = helpers.size > names.length ? [`and ${counted(helpers.size - names.length, "other")}`] : [];
  return [
    place.things.get("plaque") ?? "",
    `This ${place.name} was built by${names.length > 0 ? ":" : " persons unknown."}`,
    ...inRows([...names.toSorted((a, b) => a.localeCompare(b, "en")), ...others]),
  ];
}

export function sightOfWorks(turn: Turn, noun: string): readonly string[] | undefined {
  const place = placeOf(turn, turn.me);
  if (/^(plaque|names)$/.test(noun) && PLANS.some(({ name }) => name === place.id)) return plaque(turn, place);
  const site = siteOf(turn);
  if (!site || place.things.has(noun)) return undefined;
  if (noun === site.plan.name || /^(works|(building )?site)$/.test(noun)) return worksReport(turn);
  if (isUnbuilt(turn, noun))
    return [`The ${noun} is only a gleam in the mayor's eye. First the ${site.plan.name}: works`];
  if (place.id !== CENTRE) return undefined;
  if (noun === "plaque") return ["It is blank until the work is raised. To be on it, type: build"];
  if (site.percent === 100) return /^ropes?$/.test(noun) ? [ropeLine(turn)] : undefined;
  const thing = Object.entries(site.stage.things).find(([name]) => [noun, `${noun}s`].includes(name));
  return thing && [thing[1]];
}

/** The site in the square. A class's own place beside an unbuilt work is told why that way is shut. */
export function worksInView(reader: WorldReader, place: Place): string[] {
  if (place.id === CENTRE) {
    const site = siteOf(reader);
    return site ? [`${siteLine(site)} Type: ${site.percent === 100 ? "build" : "works"}`] : [];
  }
  return [...place.exits]
    .filter(([, to]) => isUnbuilt(reader, to))
    .map(([way, to]) => `The way ${way} is fenced off until the ${to} is built. To go round, type: go square`);
}
