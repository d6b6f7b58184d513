/** Plays a program's `day` for some days. Each has a fresh interpreter, so only `town.memory` outlives it. */
import { withProgram, type Runner } from "../../../sandbox/index.ts";
import { newGarden } from "../../../shared/games/garden.ts";
import { newLawns } from "../../../shared/games/lawns.ts";
import type { Rules } from "../../../shared/rules.ts";
import { DAY_LIMITS, type DaysRequest, type Games, type PlayedDay } from "../../../shared/workshop/days.ts";
import { faultOf } from "../errors.ts";
import { Scene } from "../slips/scene.ts";
import { silentSlipIn } from "../slips/silent.ts";
import { Copy } from "./copy.ts";
import { DayHost } from "./host.ts";
import { dayProgram } from "./program.ts";

const DAY_TICKS = 30;
const FILE_BYTES = 2 ** 20;

const pricesIn = ({ grubCents, dozenCents }: Rules) => ({ grubCents, dozenCents });

/** `passed` is how many days have gone by. */
function copyOn(request: DaysRequest, passed: number, games: Games): Copy {
  const { rules, forecastUntil, dayTicks = DAY_TICKS } = request;
  const after = (days: number) => rules[Math.min(passed + days, rules.length - 1)] ?? rules[0];
  const day = (request.day ?? 1) + passed;
  const prices =
    forecastUntil === undefined
      ? undefined
      : { today: pricesIn(after(0)), tomorrow: day < forecastUntil ? pricesIn(after(1)) : null };
  const tick = (request.tick ?? 0) + passed * dayTicks;
  return new Copy({ ...(passed === 0 && request.today), games, day, tick, rules: after(0), prices });
}

async function playDay(runner: Runner, request: DaysRequest, before: readonly PlayedDay[]): Promise<PlayedDay> {
  const { code, rules, dayTicks = DAY_TICKS } = request;
  const { games, memory } = before.at(-1) ?? {
    games: { farm: null, lawns: newLawns(), garden: newGarden(rules[0]), ...request.games },
    memory: request.memory ?? "{}",
  };
  const copy = copyOn(request, before.length, games);
  const host = new DayHost(code, copy, memory);
  const { day } = copy.morning;
  const workLeft = before.reduce((left, each) => left - each.workSeconds, request.workSeconds ?? Infinity);
  const ran = await runner.run({
    host: host.answer,
    seed: (request.seed ?? 0) * 1000 + day,
    limits: { ...DAY_LIMITS, workSeconds: Math.min(DAY_LIMITS.workSeconds, workLeft), fileBytes: FILE_BYTES },
  });
  const played = { day, printed: ran.stdout, workSeconds: ran.workSeconds };
  const complaint = host.complaint && { file: code.entry, sentence: host.complaint };
  // A slip such as a stray ; after an if is the cause of a refused move, and so says more.
  const maySlip = ran.ending === "done" ? before.length === 0 : ran.error?.kind === "Refused";
  const slip = maySlip && silentSlipIn(new Scene(code));
  const error = slip || (ran.ending !== "done" && (complaint || faultOf(ran, code)));
  if (error) {
    return { ...played, error, moves: [], memory, games, shown: new Copy(copy.morning).shown };
  }
  const after = copy.passNight(dayTicks, request.idleFarm);
  const { shown } = copyOn(request, before.length + 1, after.games);
  const { moves, sawToFarm } = copy;
  return { ...played, ...after, printed: ran.stdout + ran.stderr, moves, sawToFarm, memory: host.memory, shown };
}

/** Stops early after a day with an error, or one that `isLast` is true of. */
export async function playDays(request: DaysRequest, isLast?: (day: PlayedDay) => boolean): Promise<PlayedDay[]> {
  return withProgram(await dayProgram(request.code), "wasm", async (runner) => {
    const days: PlayedDay[] = [];
    while (days.length < request.days) {
      const day = await playDay(runner, request, days);
      days.push(day);
      if (day.error || isLast?.(day)) break;
    }
    return days;
  });
}
