/** How a work moves on, by gifts or by shrinking, and how the town hears of it. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { Turn } from "../../core/module.ts";
import { requireUnpaused } from "../../core/pause.ts";
import { placeOf } from "../../core/places.ts";
import { story } from "../../core/story.ts";
import { CENTRE } from "../../core/town.ts";
import { nth } from "../../core/wording.ts";
import { sendChatter } from "../../commons/talk/chatter.ts";
import { sendNews } from "../../core/crowd.ts";
import { pinUp } from "../../commons/news/news.ts";
import type { Need } from "./plans.ts";
import { BUILDERS, WORKS } from "./records.ts";
import { amountOf, givenToday, lacking, siteOf, type Site } from "./site.ts";
import { fittingSize } from "./size.ts";

export const ALL_BUILT = "Every work is built. The mayor has nothing left to open, and is taking it badly.";

/** The site, for an actor who is standing at it. `line` is what to type again once they are. */
export function requireSite(turn: Turn, line: string): Site {
  requireUnpaused(turn);
  const site = siteOf(turn);
  if (!site) throw new Refusal("not_allowed", `${ALL_BUILT} See: works`);
  if (placeOf(turn, turn.me).id === CENTRE) return site;
  throw new Refusal(
    "not_allowed",
    `The ${site.plan.name} is being built in the square. Type: go square, then: ${line}`,
  );
}

/** Puts the actor on the work's plaque. */
export function credit(turn: Turn, { plan }: Site): void {
  const { helped = [] } = BUILDERS.of(turn, turn.me);
  if (helped.includes(plan.name)) return;
  BUILDERS.update(turn, turn.me, { helped: [...helped, plan.name] });
  turn.reply(`Your name will be on the ${plan.name}'s plaque.`);
}

function tellOfProgress(turn: Turn, before: Site, { plan, percent, stage }: Site): void {
  if (percent === 100 && before.percent < 100) {
    sendNews(turn, `News: The ${plan.name} is ready to raise! All hands to the square, and type: build`);
    pinUp(turn, story`The ${plan.name} is ready to raise.`);
  } else if (stage !== before.stage) {
    const news = `The ${plan.name} has got as far as ${stage.sight}.`;
    sendNews(turn, `News: ${news}`);
    pinUp(turn, story`${news}`);
  }
}

/** Adds to the work. The caller has checked that there is room, and has taken any goods from the actor. */
export function contribute(turn: Turn, need: Need, count: number): void {
  const { me, clock } = turn;
  const { size, given } = WORKS.of(turn);
  if (size === null) WORKS.update(turn, { size: fittingSize(turn) });
  const before = siteOf(turn);
  WORKS.update(turn, { given: { ...given, [need]: given[need] + count } });
  const after = siteOf(turn);
  if (!before || !after) return;
  const today = givenToday(turn, me);
  BUILDERS.update(turn, me, { seenOn: clock.dawns, today: { ...today, [need]: today[need] + count, on: clock.dawns } });

  const { name, uses } = after.plan;
  const remark = nth(uses[need], clock.dawns + me + today[need]);
  turn.reply(need === "shifts" ? remark : `You give ${amountOf(need, count)}. ${remark}`);
  credit(turn, after);
  tellOfProgress(turn, before, after);

  const deed = need === "shifts" ? "works a shift on" : `brings ${amountOf(need, count)} for`;
  sendChatter(turn, { to: { room: CENTRE }, by: me, line: `${turn.name(me)} ${deed} the ${name}: ${after.percent}%.` });
}

/** Ends the reply to a gift. */
export function replyProgress(turn: Turn): void {
  const site = siteOf(turn);
  if (!site || site.percent === 100) return turn.reply("That was the last thing it lacked.");
  const lacks = lacking(turn, site);
  turn.reply(`The ${site.plan.name} is ${site.percent}% built${lacks === "" ? "" : `, and lacks ${lacks}`}.`);
}

/** Runs at dawn, so that a few players are not left with a work that was sized for a whole class. */
export function shrinkToFit(turn: Turn): void {
  const { size } = WORKS.of(turn);
  if (size === null || size === 1) return;
  const [before, fitting] = [siteOf(turn), fittingSize(turn)];
  if (fitting >= size) return;
  WORKS.update(turn, { size: fitting });
  const after = siteOf(turn);
  if (before && after) tellOfProgress(turn, before, after);
}
