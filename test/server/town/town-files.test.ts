import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blueprintOf } from "../../../server/blueprints.ts";
import { blueprintWith } from "../../support/town-files.ts";
import { TestTown } from "../../support/town.ts";

const MILL = `places:
  mill:
    title: The old mill
    description: A wheel and a café.
    exits: { south: garden }
    things:
      wheel, water wheel: It turns.
folk:
  miller:
    description: Floury.
    places: [mill]
    topics: { flour: It gets everywhere. }
socials:
  curtsy: { alone: curtsies, at: curtsies to TARGET }
`;

function tour(...files) {
  const ada = new TestTown({ blueprint: blueprintWith(...files) }).join("Ada");
  return ["north", "look water wheel", "ask miller about flour", "curtsy miller", "south"].map(
    (line) => ada.type(line).text,
  );
}

test("a file adds a place, its way back, a townsperson and a social", () => {
  expect(tour(MILL)).toEqual([
    expect.stringMatching(/^The old mill\. A wheel and a café\..*The miller is here.*south to the garden/s),
    "It turns.",
    "The miller says: It gets everywhere.",
    "* Ada curtsies to the miller.",
    expect.stringContaining("north to the mill"),
  ]);
});

test.each([
  ["Windows line ends and a byte order mark", `\ufeff${MILL.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${MILL}`, "utf16le")],
  ["indents pasted from a page", MILL.replaceAll("  ", "\u00a0\u00a0")],
  ["capitals in names", MILL.replace("places:", "Places:").replace("mill:", "The Mill:").replace("south", "South")],
  ["capitals in fields", MILL.replace("title", "Title").replaceAll("description", "Description")],
  ["a place without brackets", MILL.replace("[mill]", "mill")],
  ["an empty field", MILL.replace("Floury.", "Floury.\n    remarks:")],
  ["a code fence around it", `\`\`\`yaml\n${MILL}\`\`\`\n`],
  ["comments", MILL.replace("It turns.", "It turns. #slowly").replace("old mill", "old mill # by Ada")],
  ["several documents", MILL.replace("folk:", "---\nfolk:")],
])("a file with %s reads the same", (_, contents) => {
  expect(tour(contents)).toEqual(tour(MILL));
});

test("one file may lead to a place in a later one", () => {
  const [places, folk] = MILL.split(/(?=folk:)/);
  expect(tour(folk, places)).toEqual(tour(MILL));
});

test.each([
  ["south: garden", "south: gardn", /line 5: .*"gardn", which is no place\. Did you mean garden\?/],
  ["south: garden", "south: {to:garden}", /line 5: "to:garden" needs a space after its colon/],
  ["south: garden", "otherwise: Locked.", /line 5: otherwise belongs to one door/],
  ["south: garden", "sideways: garden", /line 5: "sideways" is no way to go/],
  ["south: garden", "north: garden", /line 5: south of the garden is already the square/],
  ["south: garden", "south: mill", /line 5: .*to itself/],
  ["    exits: { south: garden }\n", "", /line 2: no path leads to the mill/],
  ["  mill:", "  Coop:", /line 2: "coop" is already among the places of the built-in town/],
  ["  miller:", "  mayor:", /line 9: "mayor" is already among the folk/],
  ["It turns.", "It turns.\n      Wheel: Again.", /line 8: .*repeats the name "wheel"/],
  ["Floury.", "Floury.\n    description: Twice.", /line 11: this name is given twice/],
  ["    title", "\ttitle", /line 3: .*tab/],
  ["It turns.", "A sign says: keep out", /line 7: .*colon.*quotes/],
  ["It turns.", '"Keep out," it says.', /line 7: .*quot/],
  ["It turns.", "It is wheel #1 in town.", /line 7: .*#.*quotes/],
  ["It turns.", "'Tis a wheel.", /line 7: a quote is never closed/],
  ["It gets everywhere.", "Yes, it gets everywhere.", /line 12: .*comma.*quotes/],
  ["{ south: garden }", "{ south: garden", /line [56]: /],
  ["    description: A wheel and a café.\n", "", /line 2: the description of "mill" is missing/],
  ["    things:", "    thing:", /line 6: .*no field "thing"\. Did you mean things\?/],
  ["    things:", "    items:", /line 6: .*no field "items"\. It may have title, description, exits and things\./],
  ["Floury.", "Floury.\n    greeting", /line 11: a colon and a space must follow each name/],
  ["{ south: garden }", "\n      south:garden", /line 5: .*a colon and a space between/],
  ["south: garden", "south: vault", /line 5: .*"vault", which is no place\. Add it under places\./],
  ["[mill]", "[mil]", /line 11: .*"mil", which is no place\. Did you mean mill\?/],
  ["folk:", "folks:", /line 8: there is no section "folks"\. Did you mean folk\?/],
  ["Floury.", "x".repeat(601), /line 10: .*600 characters/],
  ["Floury.", "*floury*", /line 10: .*quotes/],
  ["curtsy:", "plant:", /line 14: "plant" is a command already/],
])("with %j changed to %j, the start stops at its line", (from, to, cause) => {
  expect(() => blueprintWith(MILL.replace(from, to))).toThrow(new RegExp(`street1\\.yaml, ${cause.source}`));
});

test("a name that two files share points to both", () => {
  expect(() => blueprintWith(MILL, `\n${MILL}`)).toThrow(/street2\.yaml, line 3: .*street1\.yaml, line 2/);
});

test("a missing or empty file is named", () => {
  expect(() => blueprintWith("")).toThrow("street1.yaml: it is empty.");
  expect(() => blueprintOf(["nowhere.yaml"], [])).toThrow("nowhere.yaml: there is no such file.");
});

test("the manual's examples load together", () => {
  const page = readFileSync(new URL("../../../docs/town-files.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  const ada = new TestTown({ blueprint: blueprintWith(...examples) }).join("Ada");
  expect(ada.type("north", "ask baker about bread").text).toMatch(/^The baker says:/);
});
