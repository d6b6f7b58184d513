import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../shared/refusal.ts";
import { readRoster, ROSTER_LIMITS } from "../../../shared/roster/index.ts";

const read = (file) => readRoster(Buffer.from(file));
const people = (file) => read(file).students.map(({ id, fullName, firstName }) => `${id}/${fullName}/${firstName}`);
const BOTH = ["007/Zoë de Wit/Zoë", "008/Kofi Mensah/Kofi"];

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (12)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"de Wit, Zoë",91,007,zdewit,B,18
"Mensah, Kofi",92,008,kmensah,B,
"Student, Test",93,,8f3a,B,
`;

test.each([
  ["Canvas", CANVAS],
  ["Moodle", "\uFEFFFirst name,Surname,ID number,Email address\r\nZoë,de Wit,007,z@x.test\r\nKofi,Mensah,008,k@x.test"],
  [
    "Blackboard",
    Buffer.from(
      '\uFEFF"Last Name"\t"First Name"\t"Username"\t"Student ID"\r\n"de Wit"\t"Zoë"\t""\t"007"\r\nMensah\tKofi\t\t008',
      "utf16le",
    ),
  ],
  [
    "a title and a total",
    "Students;;\n;;\n student_id ;NAME;Notes\n007;Zoë de Wit;a, b\n;;\n008;Kofi Mensah\n;Total: 2",
  ],
  ["spaces around cells", 'Name, ID\r"de Wit, Zoë" , 007\r  Kofi\u00A0 Mensah, "008"\r'],
  ["accents as a Mac saves them", "Name|ID\nZoe\u0308 de Wit|007\nName|ID\nKofi Mensah|008"],
  ["Name beside Surname", 'Name,Surname,ID\nZoë,de Wit,="007"\nKofi,Mensah,008'],
])("reads %s", (_, file) => {
  expect(people(file)).toEqual(BOTH);
});

test("keeps the name and ID columns as they came, and no other", () => {
  const { columns, students } = read(CANVAS);
  expect(columns).toEqual(["Student", "ID", "SIS User ID", "SIS Login ID"]);
  expect(students[0]).toMatchObject({ cells: ["de Wit, Zoë", "91", "007", "zdewit"], ids: ["007", "zdewit", "91"] });
});

test("the ID is the first that is filled, or else the name", () => {
  const ids = read("Name,E-mail,Student ID\nA,a@x.test,1\nB,b@x.test,\n=1+1,,").students.map(({ id }) => id);
  expect(ids).toEqual(["1", "b@x.test", "=1+1"]);
});

test.each([
  "Zoë de Wit\n\nKofi Mensah\n",
  "Period 3\n1. Zoë de Wit\n2. Kofi Mensah",
  "Name\nde Wit, Zoë\nMensah, Kofi",
  '"de Wit, Zoë",,\nKofi Mensah,,',
])("reads the list of names %j", (file) => {
  expect(people(file)).toEqual(["Zoë de Wit/Zoë de Wit/Zoë", "Kofi Mensah/Kofi Mensah/Kofi"]);
});

test.each([
  ["Name,ID\nA,1\n\nB,1", 'Row 4 has the same ID as row 2, "1"'],
  ["Sam\nSam", "Row 2 has the same name as row 1"],
  ["Marks\nID,Score\n1,9", "Row 2 has no name column"],
  ["Ada,17\nBo,18", "Row 1 has several columns"],
  ["17\n18", 'Row 1 has "17", which is not a name'],
  ["Name,ID\nde Wit, Zoë,7", "Row 2 has more cells"],
  ['Name,ID\nA,1\n"B,2\nC,3', "Row 3 has a quotation mark"],
  ["Name,ID\n,1", "Row 2 has an ID but no name"],
  ["Name,ID\nA,1.2E+11", "a spreadsheet has rounded"],
  [Buffer.from("Name\nAl\nZoë", "latin1"), "Row 3 has bytes that are not UTF-8"],
  ["Name,ID\n", "names no students"],
  ["", "names no students"],
])("refuses %j", (file, cause) => {
  expect(() => read(file)).toThrow(cause);
});

test("reads up to its limits", () => {
  const list = (count) => `Name,ID\n${Array.from({ length: count }, (_, i) => `Sam,${i}\n`).join("")}`;
  expect(read(list(2000)).students).toHaveLength(2000);
  expect(() => read(list(2001))).toThrow("limit is 2,000");
  expect(() => read("a".repeat(ROSTER_LIMITS.bytes + 1))).toThrow("2 MiB");
});

test("any text is read or refused, and never crashes", () => {
  const piece = fc.constantFrom("Name", "ID", "Surname", "Al", "7", ",", ";", "\t", '"', "\n", "\r", " ", "#");
  const property = fc.property(fc.string({ unit: piece, maxLength: 30 }), (file) => {
    try {
      expect(read(file).students.every(({ id, fullName, firstName }) => id && fullName && firstName)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
