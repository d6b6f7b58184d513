/**
 * `runLine` reads a line word for word, as the first release did, and the term test holds it to that release's frames.
 * Whatever it accepts must come through the newer ways of typing untouched.
 */
import fc from "fast-check";
import { expect, test } from "vitest";
import { runLine } from "../../../../../server/world/core/line/run-line.ts";
import { TestTown } from "../../../../support/town.ts";

const NAMES = ["Please", "Two", "Plot", "Again", "My", "And"];
const LINES =
  `buy 2 seeds,buy a seed,buy 1,plant all my seeds,plant,fertilize my plot,fertilize plot,deposit $9 dollars,
mow the lawn,farm start,buy feed,buy all grubs,sell all eggs,sell a dozen,hire scissors,sleep anyway,go to the coop,n,i,
give NAME 1 seed,give a seed to NAME,offer 1 seed for 2 to NAME,ignore NAME,unignore NAME,say please buy two; then mow.,
say ;),tell NAME the one; again,whisper NAME hi,emote sighs and sleeps,chat :) and !,help buy two,look around,top farm`.split(
    /,\s*/,
  );
const STYLES = [
  (line) => line,
  (line) => line.toUpperCase(),
  (line) => ` ${line.replaceAll(" ", "  ")} `,
  (line) => `“${line}”`,
];

function crowd() {
  const town = new TestTown({ rules: { startEggs: 40, startZuckerdollars: 50 } });
  const [ada] = ["Ada", ...NAMES].map((name) => town.join(name));
  for (const name of ["seeds", "my", "feed", "please"]) ada.type(`alias ${name} deposit 1`);
  return { town, ada };
}

test("a line without new syntax that was accepted does what it did, whatever names and aliases exist", () => {
  const line = fc
    .tuple(fc.constantFrom(...LINES), fc.constantFrom(...NAMES), fc.constantFrom(...STYLES))
    .map(([form, name, style]) => style(form.replace("NAME", name)));
  let accepted = 0;
  const property = fc.property(fc.array(line, { minLength: 40, maxLength: 40 }), (lines) => {
    const [literal, typed] = [crowd(), crowd()];
    for (const each of lines) {
      const expected = literal.town.act(literal.ada.id, (turn) => runLine(turn, { line: each }));
      if (expected.code) continue;
      accepted++;
      const { lines: reply, deliveries } = typed.ada.type(each);
      expect([reply, deliveries], each).toEqual([expected.lines, expected.deliveries]);
    }
    expect(typed.town.records()).toEqual(literal.town.records());
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
  expect(accepted).toBeGreaterThan(300);
});
