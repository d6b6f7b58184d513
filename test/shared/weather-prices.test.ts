import { expect, test } from "vitest";
import { DEFAULT_RULES, makeRules } from "../../shared/rules.ts";
import { rulesOnDay } from "../../shared/weather-prices.ts";

const range = (length) => Array.from({ length }, (_, i) => i + 1);
const eggPrices = (seed, days) => range(days).map((day) => rulesOnDay(DEFAULT_RULES, seed, day).dozenCents);

test("prices move by up to 30% either way, in whole cents, and nothing else moves", () => {
  const days = range(500).map((day) => rulesOnDay(DEFAULT_RULES, 1, day));
  expect(new Set(days.map(({ grubCents }) => grubCents))).toEqual(new Set([4, 5, 6]));
  const tens = days.map(({ dozenCents }) => Math.round(dozenCents / 20) * 20);
  expect([Math.min(...tens), Math.max(...tens)]).toEqual([700, 1300]);
  expect({ ...days[0], grubCents: 5, dozenCents: 1000 }).toEqual(DEFAULT_RULES);
  expect(rulesOnDay(makeRules({ grubCents: 1, dozenCents: 0 }), 1, 1)).toMatchObject({ grubCents: 1, dozenCents: 1 });
});

test("a seed's prices never change, since a stored round keeps only its seed", () => {
  expect(eggPrices(7, 5)).toMatchInlineSnapshot(`
    [
      1128,
      1111,
      775,
      1187,
      956,
    ]
  `);
});

test("neighbouring seeds differ from the first day", () => {
  expect(new Set(range(50).map((seed) => eggPrices(seed, 1)[0])).size).toBeGreaterThan(40);
});
