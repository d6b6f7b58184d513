import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

test("on the ladder, best play wins in 24 days, which is ranked and makes the news", () => {
  const ada = new TestTown({ rules: { lawnRules: "ladder" } }).join("Ada");
  while (!ada.type("upgrade", "mow").text.includes("You won")) ada.type("sleep");
  expect(ada.state.lawns).toEqual({ cashCents: 100_000, daysWorked: 24, won: true });
  expect(ada.type("sleep").lines).toContain("News: Ada won Landscaper in 24 days.");
  expect(ada.type("mow").code).toBe("game_won");
  ada.confirm("reset");
  expect(ada.type("top lawns").text).toMatch(/1\. +Ada +24 days/);
});

test("fleet rules are the default", () => {
  const ada = new TestTown({ rules: { teethPayCents: 1000 } }).join("Ada");
  expect(ada.type("lawns", "mow", "buy 2 scissors", "sell scissors").prompt).toBe("[0 $2.50] Command: ");
});

test("mow works once a day, even across a reset, which asks first and touches only the lawns", () => {
  const ada = new TestTown().join("Ada");
  ada.type("buy 2 seeds", "farm start", "mow");
  const { garden, farm } = ada.state;
  expect(ada.type("reset").dialog).toMatchObject({ kind: "confirm" });
  expect(ada.state.lawns.cashCents).toBe(100);
  ada.confirm("reset");
  expect(ada.state).toMatchObject({ garden, farm, lawns: { cashCents: 0, daysWorked: 0 } });
  expect(ada.type("mow").code).toBe("already_mowed");
});
