import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../shared/refusal.ts";
import { readRoster } from "../../../shared/roster/index.ts";
import { ROSTER_LIMITS } from "../../../shared/roster/limits.ts";
import { workbook } from "../../support/workbook.ts";

const read = (file, pointing) => readRoster(Buffer.from(file), pointing);
const people = async (...given) =>
  (await read(...given)).students.map(({ id, fullName, firstName }) => `${id}/${fullName}/${firstName}`);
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
    "Students;;\n;;\n student_id ;NAME;Notes\n007;Zoë de Wit;a, b\n;;\n008;Kofi Mensah\n;Total: 2\n15;Total",
  ],
  ["spaces around cells", 'Name, ID\r"de Wit, Zoë" , 007\r  Kofi\u00A0 Mensah, "008"\r'],
  ["accents as a Mac saves them", "Name|ID\nZoe\u0308 de Wit|007\nName|ID\nKofi Mensah|008"],
  ["Name beside Surname", 'Name,Surname,ID\nZoë,de Wit,="007"\nKofi,Mensah,008'],
  [
    "Canvas with split names",
    "LastName,FirstName,ID,SIS User ID,Section\nPoints Possible\nde Wit,Zoë,1,007,A\nMensah,Kofi,2,008,A\nStudent,Test,3,,A",
  ],
  [
    "Brightspace",
    "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#007,#z,de Wit,Zoë,#\n#008,#k,Mensah,Kofi,#",
  ],
  [
    "Google Classroom",
    "Last Name,First Name,Email Address,Quiz\nDate,,,May 4\nPoints,,,10\nde Wit,Zoë,007,9\nMensah,Kofi,008,",
  ],
  ["GitHub Classroom", "identifier,github_username,github_id,name\n007,zw,5,Zoë de Wit\n008,,,Kofi Mensah"],
  ["German", "Nachname;Vorname;Matrikelnummer\nde Wit;Zoë;007\nMensah;Kofi;008"],
  ["Spanish", "Nombre,Apellido(s),Número de ID\nZoë,de Wit,007\nKofi,Mensah,008"],
  [
    "a workbook",
    workbook({
      Notes: [["Bring pens"]],
      Class: [
        ["Name", "Student Number"],
        ["Zoë de Wit", "007"],
        ["Kofi Mensah", "008"],
      ],
    }),
  ],
])("reads %s", async (_, file) => {
  expect(await people(file)).toEqual(BOTH);
});

test("keeps the name and ID columns as they came, and no other", async () => {
  const { columns, students } = await read(CANVAS);
  expect(columns).toEqual(["Student", "ID", "SIS User ID", "SIS Login ID"]);
  expect(students[0]).toMatchObject({ cells: ["de Wit, Zoë", "91", "007", "zdewit"], ids: ["007", "zdewit", "91"] });
});

test("the ID is the first that is filled, or else the name", async () => {
  const ids = (await read("Name,E-mail,Student ID\nA,a@x.test,1\nB,b@x.test,\n=1+1,,")).students.map(({ id }) => id);
  expect(ids).toEqual(["1", "b@x.test", "=1+1"]);
});

test.each([
  "Zoë de Wit\n\nKofi Mensah\n",
  "Period 3\n1. Zoë de Wit\n2. Kofi Mensah",
  "Name\nde Wit, Zoë\nMensah, Kofi",
  '"de Wit, Zoë",,\nKofi Mensah,,',
])("reads the list of names %j", async (file) => {
  expect(await people(file)).toEqual(["Zoë de Wit/Zoë de Wit/Zoë", "Kofi Mensah/Kofi Mensah/Kofi"]);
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
  ["Nimi;Numero\nAino;1", "Row 1 has several columns"],
  [`Ada${",".repeat(80_000)}x`, "Row 1 has more than 2,000 columns"],
  [workbook({ A: " ".repeat(ROSTER_LIMITS.unpackedBytes) }), "unpacks to more than the limit"],
  [workbook({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }), "5 million cells"],
  [workbook({ A: [["Ada"]] }).subarray(0, 99), "not a whole .xlsx workbook"],
  ["Name,ID\n", "names no students"],
  ["", "names no students"],
])("refuses with $1", async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test("a student whose name reads like a title is kept, and whatever is left out is named", async () => {
  expect(await people("Anna List\nUgo Bell")).toEqual(["Anna List/Anna List/Anna", "Ugo Bell/Ugo Bell/Ugo"]);
  expect((await read(workbook({ A: [["Class list"], ["Ugo Bell"], ["Total"]], B: [["Vi Tan"]] }))).omissions).toEqual([
    'Row 1, "Class list", was not taken for a student.',
    'Row 3, "Total", was not taken for a student.',
    'The sheet "B" was not read.',
  ]);
});

test("GitHub Classroom's identifier may be the name, with or without an account", async () => {
  const { students } = await read("identifier,github_username,github_id,name\nUgo Bell,ub,1,U B\nVi Tan,,,");
  expect(students).toMatchObject([
    { id: "Ugo Bell", fullName: "Ugo Bell", ids: ["ub"] },
    { id: "Vi Tan", ids: [] },
  ]);
});

test("columns can be pointed at, with headings or with none", async () => {
  const rows = "007;de Wit;Zoë\n008;Mensah;Kofi";
  expect(await people(`Nro;Sukunimi;Etunimi\n${rows}`, { name: [3, 2], id: 1, headings: 1 })).toEqual(BOTH);
  expect(await people(rows, { name: [3, 2], id: 1, headings: 0 })).toEqual(BOTH);
});

test("reads up to its limits", async () => {
  const list = (count) => `Name,ID\n${Array.from({ length: count }, (_, i) => `Sam,${i}\n`).join("")}`;
  expect((await read(list(2000))).students).toHaveLength(2000);
  await expect(read(list(2001))).rejects.toThrow("limit is 2,000");
  await expect(read("a".repeat(ROSTER_LIMITS.bytes + 1))).rejects.toThrow("2 MiB");
});

test("any text is read or refused, and never crashes", async () => {
  const piece = fc.constantFrom("Name", "ID", "Surname", "Al", "7", ",", ";", "\t", '"', "\n", "\r", " ", "#");
  const property = fc.asyncProperty(fc.string({ unit: piece, maxLength: 30 }), async (file) => {
    try {
      expect((await read(file)).students.every(({ id, fullName, firstName }) => id && fullName && firstName)).toBe(
        true,
      );
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
