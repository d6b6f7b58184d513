/** Checks one entry of a town file against its section's schema, and words what is wrong for its writer. */
import type { z } from "zod";
import { quoted } from "../../shared/text.ts";
import { type Entry, townFault } from "./town-file.ts";

function causeOf(issue: z.core.$ZodIssue, name: string): string {
  const [part, key] = issue.path;
  const whole = part === undefined ? quoted(name) : `the ${String(part)} of ${quoted(name)}`;
  const field = typeof key === "string" ? `${quoted(key)} in ${whole}` : whole;
  if (issue.code === "unrecognized_keys")
    return `${field} has no field ${quoted(issue.keys[0] ?? "")}. Check its spelling and indent.`;
  if (issue.code === "invalid_key") return `${field} ${issue.issues[0]?.message}`;
  if (issue.code !== "invalid_type") return `${field} ${issue.message}`;
  if (issue.input === undefined) return `${field} is missing.`;
  const wanted = { string: "text. If it holds a colon, put it in quotes", array: "a list, as in [one, two]" }[
    issue.expected as string
  ];
  return `${field} must be ${wanted ?? "names and values, as in { name: value }"}.`;
}

/** A field's name may have capitals, and an empty field is as good as none. */
function tidyFields({ name, value, where }: Entry): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value || {};
  const fields = new Map<string, unknown>();
  for (const [field, written] of Object.entries(value)) {
    if (fields.has(field.toLowerCase())) throw townFault(where([field]), `${quoted(name)} has its ${field} twice.`);
    if (written !== "") fields.set(field.toLowerCase(), written);
  }
  return Object.fromEntries(fields);
}

export function parseEntry<T>(entry: Entry, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(tidyFields(entry), { reportInput: true });
  if (!error) return data;
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  throw townFault(entry.where(path), issue ? causeOf(issue, entry.name) : error.message);
}
