/** Checks one entry of a town file against its section's schema, and words what is wrong for its writer. */
import { z } from "zod";
import { listed, quoted } from "../../../../shared/text.ts";
import { TownFault } from "../../core/town.ts";
import { guessOr, type Entry, type Path } from "./entries.ts";

/** As in: the description of "bakery", or: "oven" in the things of "bakery", or: "say" under "pull". */
function fieldAt(path: Path, name: string): string {
  const [part, key, ...deeper] = path.filter((step) => typeof step === "string");
  if (deeper.length > 0) return `${quoted(deeper.at(-1) ?? "")} under ${quoted(deeper.at(-2) ?? key ?? "")}`;
  const whole = part === undefined ? quoted(name) : `the ${part} of ${quoted(name)}`;
  return key === undefined ? whole : `${quoted(key)} in ${whole}`;
}

/** Only while it parses does zod tell which fields were wanted. */
function wordUnknownField(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.ZodObject)) return undefined;
  const [[written = ""], fields] = [issue.keys, Object.keys(issue.inst.shape)];
  const advice = guessOr(written, fields, `It may have ${listed(fields)}. Check the indent too.`);
  return `has no field ${quoted(written)}. ${advice}`;
}

function causeOf(issue: z.core.$ZodIssue, name: string): string {
  const field = fieldAt(issue.path, name);
  if (issue.code === "invalid_key") return `${field} ${issue.issues[0]?.message}`;
  if (issue.code !== "invalid_type") return `${field} ${issue.message}`;
  if (issue.input === undefined) return `${field} is missing.`;
  const wanted = { string: "text. If it holds a colon, put it in quotes", array: "a list, as in [one, two]" }[
    issue.expected as string
  ];
  return `${field} must be ${wanted ?? "names and values, with a colon and a space between, as in { name: value }"}.`;
}

/** A field's name may have capitals, and an empty field is as good as none. */
function tidyFields({ name, value, where }: Entry): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value || {};
  const fields = new Map<string, unknown>();
  for (const [field, written] of Object.entries(value)) {
    if (fields.has(field.toLowerCase())) throw new TownFault(where([field]), `${quoted(name)} has its ${field} twice.`);
    if (written !== "") fields.set(field.toLowerCase(), written);
  }
  return Object.fromEntries(fields);
}

export function parseEntry<T>(entry: Entry, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(tidyFields(entry), { reportInput: true, error: wordUnknownField });
  if (!error) return data;
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  throw new TownFault(entry.where(path), issue ? causeOf(issue, entry.name) : error.message);
}
