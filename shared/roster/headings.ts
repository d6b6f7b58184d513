/** The column headings that course systems and spreadsheets give a class list. Each list is in order of preference. */
const HEADINGS = {
  full: [
    "full name",
    "student name",
    "student's name",
    "student full name",
    "pupil name",
    "sortable name",
    "display name",
    "first name / last name",
    "first name / surname",
    "last name, first name",
    "last, first",
    "name (last, first)",
    "name",
    "names",
    "student",
    "students",
    "pupil",
    "pupils",
    "learner",
  ],
  first: ["first name", "first names", "student first name", "given name", "given names", "forename", "first"],
  last: ["last name", "student last name", "surname", "family name", "last"],
  id: ["SIS user ID", "student ID", "ID number", "username", "SIS login ID", "ID", "e-mail address", "e-mail"],
} as const;

export type Meaning = keyof typeof HEADINGS;

function squeezed(heading: string): string {
  return heading.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");
}

const KNOWN = new Set(Object.values(HEADINGS).flat().map(squeezed));

export function isHeading(cell: string): boolean {
  return KNOWN.has(squeezed(cell));
}

/** The places in `row` of the headings with this meaning, the preferred one first. */
export function columnsOf(row: readonly string[], meaning: Meaning): number[] {
  const cells = row.map(squeezed);
  return HEADINGS[meaning].map((heading) => cells.indexOf(squeezed(heading))).filter((column) => column >= 0);
}

export function repeatedHeading(row: readonly string[]): string | undefined {
  const known = row.filter(isHeading);
  return known.find((cell, i) => known.findIndex((other) => squeezed(other) === squeezed(cell)) < i);
}
