/** What is sent to be played. A try and a real dawn differ only in their days. */
import type { Code, DaysRequest } from "../../../../shared/workshop/days.ts";
import type { WorldReader } from "../../core/module.ts";
import { forecastOf } from "../../commons/rounds/weather.ts";
import { HANDWORK } from "../../commons/slots/farmhands.ts";
import { FARMHANDS } from "./records.ts";

export const PLAY_DAYS = { file: "dist/server/programs/days/play.js", name: "playDays" } as const;

/** Begins with today as it was at dawn, so nothing is used up yet. */
export function daysRequest(reader: WorldReader, id: number, code: Code, days: number): DaysRequest {
  const { blueprint, clock, rules, meta, settings } = reader;
  const hand = FARMHANDS.of(reader, id);
  // A copy knows only as much of the weather as its owner does.
  const forecast = forecastOf(reader);
  return {
    code,
    days,
    games: blueprint.all(HANDWORK).reduce((games, each) => ({ ...games, ...each.copy(reader, id) }), {}),
    rules: [rules, { ...rules, ...forecast?.tomorrow }],
    day: clock.day,
    tick: clock.tick,
    dayTicks: settings.dayTicks,
    idleFarm: reader.player(id).round ? "feeds itself" : "shuts",
    memory: hand.file === code.entry ? hand.memory : "{}",
    seed: id,
    ...(forecast && meta.round && { forecastUntil: meta.round.days }),
  };
}
