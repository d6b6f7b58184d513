import { expect, test } from "vitest";
import { street } from "../../life/neighbours/support.ts";

test("news shows today's stories, and the digests that a player missed", () => {
  const { town, ada, bob } = street({ rules: { teethPayCents: 500_000 } });
  expect(bob.type("news").text).toContain("blank front page");
  ada.type("mow", "upgrade", "upgrade", "upgrade", "upgrade");
  expect(bob.type("news").text).toBe("Stop press:\n  Ada won Landscaper in 1 day.");
  town.tick(30);
  expect(town.join("Di").type("news").text).toMatch(/^The Daily Cluck.*\n {2}Ada won Landscaper in 1 day\./s);
});
