import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { withColour } from "../../shared/colours.ts";
import { wrapInput } from "../../client-cli/terminal/layout.ts";
import { wrapMessage } from "../../shared/wrap.ts";
import { statusLine } from "../../client-cli/terminal/status-line.ts";
import { timeState, statusOf } from "../../shared/client/status.ts";
import { stateWith } from "../shared/client/scripted-server.ts";

test("a message breaks between words, and a table row runs on under its last column", () => {
  expect(wrapMessage("You harvested a beautiful flower.", 20)).toEqual(["You harvested a", "beautiful flower."]);
  expect(wrapMessage("  mow  Spend a day cutting lawns", 22)).toEqual(["  mow  Spend a day", "       cutting lawns"]);
});

test("a builder's words run on after their bar, so that no row can pass for the town's", () => {
  expect(wrapMessage("Ada | A cold hall. Teacher: Go.", 20)).toEqual(["Ada | A cold hall.", "      Teacher: Go."]);
});

test("the cursor counts wide letters as two columns, and moves down at the edge", () => {
  expect(wrapInput("> 李明x", 4, 5)).toEqual({ rows: ["> 李", "明x"], cursorRow: 1, cursorColumn: 2 });
  expect(wrapInput("> abc", 5, 5)).toEqual({ rows: ["> abc", ""], cursorRow: 1, cursorColumn: 0 });
});

test("wrapping loses no letter and never passes the edge", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "李", "🌻", " ", "  "), maxLength: 80, size: "max" });
  const property = fc.property(text, fc.integer({ min: 4, max: 40 }), (line, columns) => {
    const [message, input] = [wrapMessage(line, columns), wrapInput(line, 0, columns).rows];
    expect(input.join("")).toBe(line);
    expect(message.join("").replaceAll(" ", "")).toBe(line.replaceAll(" ", ""));
    for (const row of [...message, ...input]) expect(stringWidth(row)).toBeLessThanOrEqual(columns);
  });
  fc.assert(property, { seed: 1 });
});

test("the status line fills any width exactly, and has everything at 80 columns", () => {
  const crop = { growth: 4, growthPerTick: 1, harvestGrowth: 10, fertilized: false };
  const status = statusOf(timeState(stateWith({ crop, farm: { balanceCents: 10_000 } }), 0), 0);
  for (let columns = 2; columns <= 120; columns++) {
    expect(stringWidth(statusLine({ status }, columns, withColour))).toBe(columns);
  }
  expect(statusLine({ status }, 80, (_, text) => text).trim()).toBe(
    "Town day 1 Mon │ night in 0:30 │ garden $5 farm $100.00 lawns $2.50 │ crop 4/10",
  );
});

test("a mod's game joins the status line only where there is room", () => {
  const status = statusOf(timeState(stateWith(), 0), 0);
  const panels = [{ name: "fishing", lines: ["Fishing: 3 鯉 caught", "A line is out."] }];
  const at = (columns) => statusLine({ status, panels }, columns, (_, text) => text);
  expect(at(120).trim()).toMatch(/lawns \$2\.50 │ Fishing: 3 鯉 caught$/);
  expect(at(70).trim()).toMatch(/lawns \$2\.50$/);
  for (let columns = 2; columns <= 120; columns++) expect(stringWidth(at(columns))).toBe(columns);
});
