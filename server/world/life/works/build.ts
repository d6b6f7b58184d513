/** A day's labour and, once nothing lacks, the raising. */
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, listed } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { story } from "../../core/story.ts";
import { CENTRE } from "../../core/town.ts";
import { sendNews } from "../../core/crowd.ts";
import { notify } from "../../commons/news/mail.ts";
import { pinUp } from "../../commons/news/news.ts";
import { PLANS } from "./plans.ts";
import { contribute, credit, replyProgress, requireSite } from "./progress.ts";
import { BY_HELPED, NOTHING, WORKS } from "./records.ts";
import { lacking, roomFor, type Site } from "./site.ts";

const RAISERS = 3;

export function playersOnRopes(reader: WorldReader): readonly number[] {
  const { on, ids } = WORKS.of(reader).ropes;
  return on === reader.clock.dawns ? ids : [];
}

/** How many more must pull. Teachers and idle students are welcome to, but nobody waits for them. */
export function handsShort(turn: Turn, pulling: readonly number[]): number {
  let short = 0;
  for (const id of turn.presence.ids()) {
    if (pulling.length + short >= RAISERS) break;
    if (!pulling.includes(id) && turn.presence.isPresent(id, turn.nowMs) && !turn.isTeacher(id)) short++;
  }
  return short;
}

function raise(turn: Turn, { plan }: Site, pulling: readonly number[]): void {
  const { name } = plan;
  const finished = WORKS.of(turn).finished + 1;
  WORKS.update(turn, { finished, size: null, given: NOTHING, ropes: { on: 0, ids: [] } });
  const [way] = [...(turn.blueprint.town.places.get(CENTRE)?.exits ?? [])].find(([, to]) => to === name) ?? [];
  const next = PLANS[finished];
  turn.reply(
    pulling.length === 1 ? "You take all three ropes, one in your teeth, and heave." : "One, two, three, heave!",
  );
  sendNews(
    turn,
    plan.raising,
    `News: ${listed(pulling.map((id) => turn.name(id)))} raised the ${name}! It stands ${way} of the square, for good.`,
    `It has ${plan.promise}, and a plaque. Type: go ${name}`,
    next ? `The mayor is already pacing out a ${next.name}.` : "That was the last of the works. What a town.",
  );
  pinUp(turn, story`The town has raised its ${name}.`);
  for (const id of new Set([...pulling, ...turn.indexed(BY_HELPED, name)])) {
    if (!turn.presence.has(id)) notify(turn, id, "news", [`The ${name} that you helped with is up. Type: go ${name}`]);
    turn.deed({ name: "raise work", player: id, thing: name });
  }
}

function pull(turn: Turn, site: Site): void {
  const { me } = turn;
  const before = playersOnRopes(turn);
  const pulling = before.includes(me) ? before : [...before, me];
  const short = handsShort(turn, pulling);
  const wanted = `It takes ${counted(short, "more pair")} of hands today`;
  if (short > 0 && pulling === before) {
    throw new Refusal("not_allowed", `You have your rope. ${wanted}. To call for some, type: chat Come and build!`);
  }
  credit(turn, site);
  if (short === 0) return raise(turn, site, pulling);
  WORKS.update(turn, { ropes: { on: turn.clock.dawns, ids: pulling } });
  turn.reply(`You take a rope, and the ${site.plan.name} creaks. ${wanted}.`);
  const call = `${turn.name(me)} takes a rope at the ${site.plan.name}. ${wanted}. In the square, type: build`;
  turn.send({ to: "town", kind: "news", lines: [call] });
}

function workShift(turn: Turn, site: Site): void {
  if (roomFor(turn, turn.me, site, "shifts") > 0) {
    contribute(turn, "shifts", 1);
    return replyProgress(turn);
  }
  if (site.lacks.shifts > 0) {
    throw new Refusal("over_limit", "You have worked today's shift. Come back tomorrow, or bring a friend. See: works");
  }
  const rest = turn.meta.round ? "The rest must wait for the round to end." : `It lacks ${lacking(turn, site)}: donate`;
  throw new Refusal("over_limit", `The ${site.plan.name} has all the labour it needs. ${rest}`);
}

export function build(turn: Turn): void {
  const site = requireSite(turn, "build");
  if (site.percent === 100) pull(turn, site);
  else workShift(turn, site);
  turn.deed({ name: "build", player: turn.me });
}
