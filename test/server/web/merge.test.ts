import { expect, test } from "vitest";
import { merged } from "../../../server/web/browser/workshop/merge.ts";

test.each([
  ["different lines", "a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"],
  ["the end, where typing carries on from above", "a\n", "a\n  mine", "a\nb\n", "a\n  mine\nb\n"],
  ["a last line that was only an indent", "a\n  ", "a\n  mine", "a\nb\n  ", "a\n  mine\nb\n"],
  ["Windows lines", "a\r\nb\r\n", "A\r\nb\r\n", "a\r\nb\r\nc\r\n", "A\r\nb\r\nc\r\n"],
  ["the same line, which only the student can settle", "a\nb\n", "a\nmine\n", "a\ntheirs\n", undefined],
])("typing and a shortcut that change %s", (_, base, mine, theirs, both) => {
  expect(merged(base, mine, theirs)).toBe(both);
});
