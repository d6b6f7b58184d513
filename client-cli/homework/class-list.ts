/** `students.jsonl`, in the homework's folder, tells `grade` who is in the class. It is only ever added to. */
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { decodeText } from "../../shared/decode-text.ts";
import { matchStudents, merged, requireAnswered, type Answers, type Row } from "../../shared/roster/match.ts";
import { idKey } from "../../shared/roster/spelling.ts";
import { quoted } from "../../shared/text.ts";

const FILE = "students.jsonl";
const LONGEST_FOLDER = 80;
/** What could lead out of the folder or hide in it, and what Windows does not allow. */
const UNSAFE = /[\\/:*?"<>|%]|^[.~-]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))./gi;

const studentSchema = z.object({
  id: z.string(),
  fullName: z.string(),
  ids: z.array(z.string()).readonly(),
  /** The ID that their edition follows from, if a later list gave them another. */
  firstId: z.string().optional(),
  folder: z.string().regex(/^[^\\/.][^\\/]*$/),
});

export type Student = z.infer<typeof studentSchema>;

/** A later line for the same folder replaces an earlier one. */
export function readClassList(homework: string): Student[] {
  const path = join(homework, FILE);
  if (!existsSync(path)) return [];
  const students = decodeText(readFileSync(path))
    .split("\n")
    .flatMap((line, i) => {
      try {
        return line.trim() === "" ? [] : [studentSchema.parse(JSON.parse(line.trim()))];
      } catch (error) {
        throw new Error(`Line ${i + 1} of ${path} is damaged. Delete that line, and hand out the homework again.`, {
          cause: error,
        });
      }
    });
  return [...new Map(students.map((student) => [student.folder, student])).values()];
}

export function addToClassList(homework: string, students: readonly Student[]): void {
  if (students.length > 0)
    appendFileSync(join(homework, FILE), students.map((each) => `${JSON.stringify(each)}\n`).join(""));
}

/** By their main ID or else any other, in any case. `where` names the list in a refusal. */
export function studentWithId<S extends Student>(
  students: readonly S[],
  wanted: string | readonly string[],
  where: string,
): S {
  const any = [wanted].flat();
  const keys = new Set(any.map((each) => idKey(each)));
  const exact = students.filter(({ id }) => any.includes(id));
  const [student, rival] =
    exact.length > 0 ? exact : students.filter(({ id, ids }) => [id, ...ids].some((each) => keys.has(idKey(each))));
  if (student && !rival) return student;
  throw new Error(
    `${rival ? "More than one student" : "Nobody"} in ${where} has the ID ${any.map(quoted).join(" or ")}.`,
  );
}

/** The ID itself, if it is safe as a folder's name. `taken` is in lower case, as some disks ignore case. */
function folderFor(id: string, taken: ReadonlySet<string>): string {
  const safe = id.replaceAll(UNSAFE, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  const lower = safe.toLowerCase();
  if (safe.length <= LONGEST_FOLDER && lower !== FILE && !taken.has(lower)) return safe;
  return `${Array.from(safe).slice(0, 40).join("")}~${createHash("sha256").update(`${id}\n${taken.size}`).digest("hex").slice(0, 8)}`;
}

/** Gives a folder to each new student in turn, apart from those of the `known` and of one another. */
export function folderNamer(known: readonly Student[]): (id: string) => string {
  const taken = new Set(known.map(({ folder }) => folder.toLowerCase()));
  return (id) => {
    const folder = folderFor(id, taken);
    taken.add(folder.toLowerCase());
    return folder;
  };
}

/** The student of each row, and those of them that the class list lacks or has otherwise. */
export function enrol(rows: readonly Row[], known: readonly Student[], answers?: Answers) {
  const keyed = known.map((student, i) => ({ ...student, key: String(i + 1), student }));
  const matches = matchStudents(rows, keyed, answers);
  requireAnswered(matches, "--match ");
  const newFolder = folderNamer(known);
  const students = matches.map(({ student: row, same, question }): Student => {
    if (same) {
      const now = { ...same.student, ...merged(same, row, question !== undefined) };
      return now.id === same.id ? now : { firstId: same.id, ...now };
    }
    return { id: row.id, fullName: row.fullName, ids: row.ids, folder: newFolder(row.id) };
  });
  return { students, changed: students.filter((each, i) => !isDeepStrictEqual(each, matches[i]?.same?.student)) };
}
