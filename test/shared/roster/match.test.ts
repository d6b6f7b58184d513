import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoster } from "../../../shared/roster/index.ts";
import { matchStudents, merged } from "../../../shared/roster/match.ts";
import { workbook } from "../../support/workbook.ts";

const read = async (file) => (await readRoster(Buffer.from(file))).students;
const known = async (file) => (await read(file)).map((student, i) => ({ ...student, key: "ABC"[i] }));

test.each([
  ["Ines Roth\nUgo Bell", "Name,ID\nUgo Bell,2\nInes Roth,1\nVi Tan,3", "B A new"],
  ["Name,ID\nInes Roth,007", "Name,ID\nInes Roth,7", "A"],
  ["Name,ID\nInes Roth,007\nInes Roth,7", "Name,ID\nInes Roth,7\nInes Roth,007", "B A"],
  ["Name,E-mail\nInes Roth,ir@x.test", "Name,E-mail\nInes Roth,IR@X.test", "A"],
  ["Name;ID\nInes Roth;5101", "Name;ID\nInes Roth;5.101", "A"],
  ["José Roth", "JOSE ROTH", "A"],
  ["José Roth", "Jose Roth\nJosé Roth", "new A"],
  ["Name,ID\nSam Roth,1", "Name,ID\nRoth Samuel J.,1", "A"],
  ["Name,E-mail\nInes Roth,ir@x.test", "Name,ID\nInes Roth,1", "A"],
  ["Name,ID\nInes Roth,1", "Name,ID\nInes Roth,2\nInes Roth,1", "new A"],
  ["Name,Student ID,ID\nInes Roth,1,2", "Name,Student ID,ID\nUgo Bell,3,2", "new"],
  ["Player 1", "Player 2\nPlayer 12", "new new"],
  ["Name,ID\nInes Roth,1", "Name,ID\nUgo Roth,1", "A?"],
  ["Name,ID\nInes Roth,1", "Name,ID\nInes Roth,2", "A?"],
  ["Name,ID\nInes Roth,1\nInes Roth,2", "Ines Roth", "AB?"],
  ["Ines Roth", "Name,ID\nInes Roth,1\nInes Roth,2", "A? A?"],
  ["Ines\nJörg Müller", "Name,ID\nInes Roth,1\nJörg Mueller,2", "A? B?"],
  ["Name,ID,E-mail\nInes Roth,1,i@x.test", "Name,ID,E-mail\nUgo Bell,1,\nInes Roth,2,i@x.test", "? A"],
])("after %j, the rows of %j are %s", async (before, after, expected) => {
  const outcome = ({ same, question }) =>
    question ? `${question.candidates.map(({ key }) => key).join("")}?` : (same?.key ?? "new");
  const matches = matchStudents(await read(after), await known(before));
  expect(matches.map(outcome).join(" ")).toBe(expected);
});

test("an answer must name a student that the row may be, and only once", async () => {
  const [rows, before] = [await read("Name,ID\nIo Roth,1\nIo Roth,2"), await known("Io Roth\nUgo Bell")];
  const answer = (...keys) => matchStudents(rows, before, new Map(keys.map((key, i) => [i + 2, key])));
  expect(answer("new", "A").map(({ same }) => same?.key)).toEqual([undefined, "A"]);
  expect(() => answer("A", "A")).toThrow("the same student as row 2");
  expect(() => answer("B")).toThrow("not among those");
});

const plain = (name) => name.normalize("NFD").replaceAll(/\p{M}/gu, "");
const lines = (headings, line) => (people) => [headings, ...people.map(line)].join("\n");
const FORMS = {
  bare: lines("", (s) => `${s.first} ${s.last}`),
  typed: lines("Class list", (s) => plain(`${s.last}, ${s.first}`).toUpperCase()),
  spreadsheet: lines("Name;Student Number", (s) => `${plain(s.first)} ${s.last};${Number(s.number)}`),
  canvas: lines(
    "Student,ID,SIS User ID,SIS Login ID",
    (s) => `"${s.last}, ${s.first}",${s.own},${s.number},${s.login}`,
  ),
  brightspace: lines("OrgDefinedId,Last Name,First Name", (s) => `#${s.number},${s.last},${s.first}`),
  google: lines("Last Name,First Name,Email Address\nPoints,,", (s) => `${s.last},${s.first},${s.login}@x.test`),
  german: lines("Name;Vorname;E-Mail", (s) => `${s.last};${s.first};${s.login.toUpperCase()}@X.test`),
  github: lines("identifier,github_username,name", (s) => `${s.first} ${s.last},${s.login}-codes,`),
  workbook: (people) =>
    workbook({ A: [["Nombre", "Apellidos", "ID"], ...people.map((s) => [s.first, s.last, +s.number])] }),
};
const BY_NAME = ["bare", "typed", "github"];

test("any series of imports of one class leaves each student once, and asks only about namesakes", async () => {
  const name = fc.record({
    first: fc.constantFrom("José", "Zoë", "Sam", "Mary Jane", "Ugo"),
    last: fc.constantFrom("List", "de Wit", "O'Hara", "Nguyễn"),
  });
  const step = fc.tuple(fc.constantFrom(...Object.keys(FORMS)), fc.integer({ min: 1, max: 8 }), fc.boolean());
  const classes = fc.array(name, { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(classes, fc.array(step, { minLength: 2, maxLength: 6 }), async (names, steps) => {
    // The course system's own numbers overlap the school's.
    const everybody = names.map((each, i) => ({ ...each, number: `00${i + 1}`, own: i + 2, login: `s${i}x` }));
    const hasNamesakes = (people) => new Set(people.map((s) => s.first + s.last)).size < people.length;
    const enrolled = new Map();
    for (const [form, size, isReversed] of steps) {
      const people = isReversed ? everybody.slice(0, size).reverse() : everybody.slice(0, size);
      if (BY_NAME.includes(form) && hasNamesakes(people)) continue;
      const rows = await read(FORMS[form](people));
      expect(rows).toHaveLength(people.length);
      const truth = people.map(({ login }) => (enrolled.has(login) ? login : undefined));
      const answers = new Map(rows.map(({ row }, i) => [row, truth[i] ?? "new"]));
      const matches = matchStudents(rows, [...enrolled.values()], answers);
      expect(matches.map(({ same }) => same?.key)).toEqual(truth);
      if (!hasNamesakes(everybody)) expect(matches.filter(({ question }) => question)).toEqual([]);
      for (const [i, { student, same, question }] of matches.entries()) {
        const key = people[i].login;
        enrolled.set(key, { ...(same ? merged(same, student, question !== undefined) : student), key });
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
