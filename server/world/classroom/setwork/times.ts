/** Time zones, and times in words. Nothing here depends on the server's own zone or language. */
import { DateTime, IANAZone } from "luxon";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, quoted } from "../../../../shared/text.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const inZone = (ms: number, zone: string) => DateTime.fromMillis(ms, { zone, locale: "en-US" });

/** Such as "Friday 15 January 2027 at 17:00". */
export const inFull = (ms: number, zone: string) => inZone(ms, zone).toFormat("cccc d MMMM yyyy 'at' HH:mm");
export const withZone = (ms: number, zone: string) => `${inFull(ms, zone)} (${zone})`;
export const inBrief = (ms: number, zone: string) => inZone(ms, zone).toFormat("ccc d MMM HH:mm");

/** Such as "in 3 days" or "2 hours ago". It rounds down, so that nobody is promised time that they lack. */
export function distance(ms: number, nowMs: number): string {
  const gap = Math.abs(ms - nowMs);
  const [unit, unitMs] =
    gap >= 2 * DAY_MS ? ["day", DAY_MS] : gap >= 2 * HOUR_MS ? ["hour", HOUR_MS] : ["minute", MINUTE_MS];
  const amount = gap < MINUTE_MS ? "under a minute" : counted(Math.floor(gap / unitMs), unit);
  return ms >= nowMs ? `in ${amount}` : `${amount} ago`;
}

/** Takes a zone's name or its city. An abbreviation such as EST or BST means different things in different places. */
export function readZone(typed: string): string {
  const written = typed.trim().replaceAll(/\s+/g, "_");
  const name = written.toLowerCase();
  if (name === "utc") return "UTC";
  const known = Intl.supportedValuesOf("timeZone").find((zone) => `/${zone.toLowerCase()}`.endsWith(`/${name}`));
  if (known) return known;
  // The list has one name for each zone, and a browser may use another.
  if (name.includes("/") && IANAZone.isValidZone(name)) return written;
  const examples = "timezone Europe/London, or: timezone New York";
  throw new Refusal("not_found", `No time zone is called ${quoted(typed)}. Name its main city. Type: ${examples}`);
}
