import fc from "fast-check";
import { expect, test } from "vitest";
import { columnsOf, linesOf } from "../../../server/web/browser/board/pagination.ts";

function list(title, length, total = length) {
  return { game: "farm", title, total, rows: Array.from({ length }, (_, i) => ({ name: `${title}${i}` })) };
}

test("long lists are cut, short ones share a column and empty ones are left out", () => {
  const columns = columnsOf([list("Farms", 11, 90), list("Gardens", 0), list("Lawns", 3)]);
  expect(columns.map((column) => column.map((part) => part.caption))).toEqual([
    ["Farms · 1–10 of 90"],
    ["Farms · 11 of 90", "Lawns"],
  ]);
});

test("everybody appears once, in order, and no column overflows", () => {
  const property = fc.property(fc.array(fc.nat(40), { maxLength: 4 }), (lengths) => {
    const lists = lengths.map((length, i) => list(`List${i}-`, length));
    const columns = columnsOf(lists);
    expect(columns.flat().flatMap((part) => part.rows)).toEqual(lists.flatMap((each) => each.rows));
    for (const column of columns) expect(linesOf(column)).toBeLessThanOrEqual(11);
  });
  fc.assert(property, { seed: 1 });
});
