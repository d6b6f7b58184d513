/** `students.jsonl`, in the homework's folder, tells `grade` who is in the class. It is only ever added to. */
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const FILE = "students.jsonl";
const LONGEST_FOLDER = 80;
/** What could lead out of the folder or hide in it, and what Windows does not allow. */
const UNSAFE = /[\\/:*?"<>|%]|^[.~-]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))./gi;

const studentSchema = z.object({
  id: z.string(),
  fullName: z.string(),
  ids: z.array(z.string()).readonly(),
  folder: z.string().regex(/^[^\\/.][^\\/]*$/),
});

export type Student = z.infer<typeof studentSchema>;

/** A later line for the same ID replaces an earlier one. */
export function readClassList(homework: string): Student[] {
  const path = join(homework, FILE);
  if (!existsSync(path)) return [];
  const students = readFileSync(path, "utf8")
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
  return [...new Map(students.map((student) => [student.id, student])).values()];
}

export function addToClassList(homework: string, students: readonly Student[]): void {
  if (students.length > 0)
    appendFileSync(join(homework, FILE), students.map((each) => `${JSON.stringify(each)}\n`).join(""));
}

/** The ID itself, if it is safe as a folder's name. `taken` is in lower case, as some disks ignore case. */
export function folderFor(id: string, taken: ReadonlySet<string>): string {
  const safe = id.replaceAll(UNSAFE, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  const lower = safe.toLowerCase();
  if (safe.length <= LONGEST_FOLDER && lower !== FILE && !taken.has(lower)) return safe;
  return `${Array.from(safe).slice(0, 40).join("")}~${createHash("sha256").update(id).digest("hex").slice(0, 8)}`;
}
