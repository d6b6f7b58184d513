/** The `weather` preset in town: drawing its seed, setting each day's prices, and forecasting tomorrow's. */
import { dollars } from "../../../../shared/money.ts";
import type { Forecast, Prices } from "../../../../shared/protocol.ts";
import type { Memory, Turn, WorldReader } from "../../core/module.ts";
import { rulesOn, termsOf } from "../scores/terms.ts";

const MILLION = 1_000_000;

/** Twelve digits. Players could work out the world's seed from its weather, so the key's hash is mixed in as a secret. */
export function drawSeed(turn: Turn, round: number | string): number {
  const half = (name: string) => turn.dice(`${name} ${round} ${turn.meta.teacherKey?.hash}`)(MILLION);
  return half("millions") * MILLION + half("units");
}

export function setTodaysPrices(turn: Turn): void {
  const { round } = turn.meta;
  const terms = round && termsOf(turn, round.number);
  if (round && terms?.seed !== undefined)
    turn.updateMeta({ round: { ...round, rules: rulesOn(terms, turn.clock.day) } });
}

const pricesIn = ({ grubCents, dozenCents }: Prices): Prices => ({ grubCents, dozenCents });

/** Every reply's state asks for the forecast, and working it out takes as long as a whole command. */
const LAST_FORECAST: Memory<{ key?: string; forecast?: Forecast }> = () => ({});

/** Undefined unless the weather moves prices. */
export function forecastOf(reader: WorldReader): Forecast | undefined {
  const { round } = reader.meta;
  const terms = round && termsOf(reader, round.number);
  if (terms?.seed === undefined) return undefined;
  const { day, dawns } = reader.clock;
  const [last, key] = [reader.recall(LAST_FORECAST), `${terms.seed} ${dawns}`];
  if (last.key !== key) {
    const tomorrow = day < terms.days ? pricesIn(rulesOn(terms, day + 1)) : null;
    last.forecast = { today: pricesIn(rulesOn(terms, day)), tomorrow };
    last.key = key;
  }
  return last.forecast;
}

export function forecastLines(reader: WorldReader): string[] {
  const forecast = forecastOf(reader);
  if (!forecast) return [];
  const { today, tomorrow } = forecast;
  const told = (prices: Prices) => `grubs ${dollars(prices.grubCents)}, eggs ${dollars(prices.dozenCents)} a dozen`;
  return [`Today: ${told(today)}. ${tomorrow ? `Tomorrow: ${told(tomorrow)}.` : "It is the round's last day."}`];
}
