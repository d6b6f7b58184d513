import type { Deed, Turn } from "../../core/module.ts";
import { sendChatter } from "../../commons/talk/chatter.ts";
import { report } from "../../commons/news/news.ts";
import { RIBBONS, type Ribbon } from "../../commons/slots/ribbons.ts";
import { EARNED, ribbonsOf } from "./earned.ts";
import { playerKey } from "./list.ts";
import { isBarredByRules } from "./standard-runs.ts";

function award(turn: Turn, id: number, ribbon: Ribbon): void {
  const before = EARNED.of(turn, id);
  const { [ribbon.id]: _done, ...progress } = before.progress;
  const ribbons = [...before.ribbons, ribbon.id];
  const isHere = turn.presence.has(id);
  EARNED.update(turn, id, { ribbons, progress, untold: before.untold + Number(!isHere) });
  if (ribbonsOf(turn, id).length === turn.blueprint.all(RIBBONS).length)
    report(turn, id, " has earned every ribbon, and needs a bigger wall");
  else if (ribbon.makesNews) report(turn, id, ` earned the ribbon ${ribbon.name}`);
  if (!isHere) return;
  const firstTime = ribbons.length === 1 ? ["It hangs on your wall. Type: home, or for the others: ribbons"] : [];
  const earned = `You earn a ribbon: ${ribbon.name}! (${ribbon.how.replace(/:.*/, "")}.)`;
  turn.send({ to: id, kind: "ribbon", lines: [earned, ribbon.remark, ...firstTime] });
  const name = turn.name(id);
  const line = `${name} has a new ribbon: ${ribbon.name}. Try: cheer ${name}`;
  sendChatter(turn, { to: { room: turn.player(id).room }, by: id, line });
}

/** Counts a deed towards a ribbon, and awards it if that is enough. */
export function countTowards(turn: Turn, ribbon: Ribbon, deed: Deed): void {
  const { player } = deed;
  if (ribbon.counts?.(deed) === false) return;
  const { ribbons, progress } = EARNED.of(turn, player);
  if (ribbons.includes(ribbon.id)) return;
  if (isBarredByRules(turn, player, ribbon) || (ribbon.standard && turn.player(player).round?.disqualified)) return;
  if (!ribbon.different) return award(turn, player, ribbon);
  const key = ribbon.different.keyOf(deed, turn);
  const keys = progress[ribbon.id] ?? [];
  if (key === undefined || keys.includes(key)) return;
  if (keys.length + 1 >= ribbon.different.needed) award(turn, player, ribbon);
  else EARNED.update(turn, player, { progress: { ...progress, [ribbon.id]: [...keys, key] } });
}

export function ribbonsOnArrival(turn: Turn): string[] {
  const { ribbons, untold } = EARNED.of(turn, turn.me);
  if (untold === 0) return [];
  EARNED.update(turn, turn.me, { untold: 0 });
  return ribbonsOf(turn, turn.me)
    .filter(({ id }) => ribbons.slice(-untold).includes(id))
    .map(({ name, remark }) => `You earned a ribbon: ${name}! ${remark}`);
}

export function forgetPlayer(turn: Turn, erased: number): void {
  const key = playerKey(erased);
  for (const [id, before] of turn.all(EARNED)) {
    const entries = Object.entries(before.progress);
    if (!entries.some(([, keys]) => keys.includes(key))) continue;
    const progress = Object.fromEntries(entries.map(([ribbon, keys]) => [ribbon, keys.filter((each) => each !== key)]));
    EARNED.update(turn, id, { progress });
  }
}
