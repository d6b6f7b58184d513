import { expect, test } from "vitest";
import { fillGradebook, likelyColumn, readGradebook } from "../../../shared/roster/gradebook.ts";

const scores = [
  { id: "007", fullName: "Zoë de Wit", ids: ["007", "zdw"], score: 5 },
  { id: "8", fullName: "Kofi Mensah", ids: ["8"], score: undefined },
];
const book = (file) => readGradebook(Buffer.from(file));
const fill = async (file, column, given = scores) =>
  fillGradebook(await book(file), { column, outOf: 6, scores: given });

// In each, {BEFORE|AFTER} marks what filling changes.
const CANVAS = `\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (4),Lawns (5),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,12.00,(read only)
"Mensah, Kofi",7,8,km,B,9.00,EX,90
"de Wit, Zoë",8,007,zdw,B,,{3.00|10},
"Student, Test",9,,8f3a,B,,,
`;
const WORKSHEET = `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\r
Participant 8,Zoë de Wit,Submitted,{|83.33},100.00,-\r
Participant 7,Kofi Mensah,No submission,,100.00,-\r
`;
const sides = (file) => ["$1", "$2"].map((side) => file.replaceAll(/\{([^|]*)\|([^}]*)\}/g, side));

test.each([
  ["Canvas", "lawns", CANVAS],
  [
    "a new column of Canvas",
    "Farm",
    "Student,ID,SIS User ID,Section{|,Farm}\n    Points Possible,,,{|,6}\nZoë de Wit,1,007,B{|,5}\n",
  ],
  [
    "Canvas with decimal commas",
    "Lawns",
    "Student;ID;Section;Lawns (5)\n    Points Possible;;;3,00\nde Wit, Zoë;1;B;{|2,5}\n",
  ],
  ["Moodle's worksheet", "Grade", WORKSHEET],
  [
    "Brightspace with no names",
    "Lawns",
    "Username,Lawns Points Grade <Numeric MaxPoints:12>,End-of-Line Indicator\n#zdw,{|10},#\n",
  ],
  [
    "a new column of Brightspace",
    "Farm",
    "OrgDefinedId,{|Farm Points Grade,}End-of-Line Indicator\n#8,{|,}#\n#007,{|5,}#\n",
  ],
  ["a spreadsheet", "Farm", "Class 7\n\nName,ID{|,Farm}\n=Zed,-1{|,}\nZoe de Wit,7{|,5}\n"],
])("fills %s, and changes nothing else", async (_, column, file) => {
  const [before, after] = sides(file);
  expect(Buffer.from((await fill(before, column)).bytes).toString()).toBe(after);
});

test("Blackboard's export goes back in UTF-16, with its quotes", async () => {
  const file = (mark) =>
    Buffer.from(
      `\uFEFF"Last Name"\t"First Name"\t"Username"\t"Lawns [Total Pts: 60 Score] |71"\r\n"de Wit"\t"Zoë"\t"zdw"\t"${mark}"\r\n`,
      "utf16le",
    );
  expect(Buffer.from((await fill(file(""), "Lawns")).bytes)).toEqual(file(50));
});

test("says what it scaled and replaced, and whose score has no certain row", async () => {
  expect((await fill(sides(CANVAS)[0], "Lawns")).report).toBe(
    'Filled the column "Lawns (5)" for 1 of 2 students, scaled it from 6 to its 12 points and replaced 1 earlier mark.',
  );
  const namesakes = [1, 2].map((id) => ({ id: `${id}`, fullName: "Zoë de Wit", ids: [`${id}`], score: id }));
  const { bytes, doubts } = await fill(sides(WORKSHEET)[0], "Grade", namesakes);
  expect([Buffer.from(bytes).toString(), doubts.length]).toEqual([sides(WORKSHEET)[0], 2]);
});

test("a column is taken unasked only where no other marks are at risk", async () => {
  const quiz = (points, mark) => `Student,ID,Section,Quiz (4)\nPoints Possible,,,${points}\nUgo Bell,1,A,${mark}`;
  const likely = async (file, work = "farm") => likelyColumn(await book(file), work, 6);
  expect(await likely(sides(CANVAS)[0], "lawns")).toBe("Lawns (5)");
  expect(await likely(sides(CANVAS)[0])).toBeUndefined();
  expect(await likely(quiz(10, ""))).toBe("Quiz (4)");
  expect(await likely(quiz(10, 9))).toBeUndefined();
  expect(await likely("Name,Notes\nUgo Bell,")).toBe("farm");
});

test.each([
  [CANVAS, "SIS User ID", "cannot be a column of marks"],
  [CANVAS, "Current Score", "cannot be a column of marks"],
  [CANVAS, "=1+1", "cannot be a column of marks"],
  [WORKSHEET, "Farm", "only in its column Grade"],
  ["Ugo Bell\nVi Tan", "Farm", "no name or ID column"],
])("refuses the column $1", async (file, column, cause) => {
  await expect(fill(sides(file)[0], column)).rejects.toThrow(cause);
});
