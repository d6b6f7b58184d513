import fc from "fast-check";
import { Settings } from "luxon";
import { expect, onTestFinished, test } from "vitest";
import { readDate } from "../../../../../server/world/classroom/setwork/dates.ts";
import { inFull, readZone } from "../../../../../server/world/classroom/setwork/times.ts";

/** A Monday, at 9 in London. */
const NOW = Date.UTC(2027, 0, 11, 9);
const read = (typed, zone = "Europe/London", now = NOW) => inFull(readDate(typed, zone, now), zone);

test.each([
  [
    "Friday 15 January 2027 at 17:00",
    "friday 5pm|Fri 5 PM|friday at five p.m.|5pm on Friday|this friday, 17:00|fri 17.00|friday 17h|friday at 17|" +
      "15 Jan 17:00|Jan 15th, 5:00pm|the 15th of January at 5pm.|2027-01-15 17:00|2027-01-15T17:00:00|15/01 17:00|" +
      "1/15/27 5pm|15.1.2027 17:00|15.1. 17:00|Friday 15 January 2027 at 17:00|in 4 days at 5pm|2027‑01‑15\u00A017：00",
  ],
  [
    "Friday 15 January 2027 at 23:59",
    "2027-01-15|friday|15 jan|15-Jan-2027|15.01|friday midnight|end of friday|friday 11:59pm|friday end of day",
  ],
  ["Monday 11 January 2027 at 23:59", "today|tonight|monday|midnight"],
  ["Monday 18 January 2027 at 08:00", "monday 8am|next monday 08:00|in a week 8:00"],
  ["Tuesday 12 January 2027 at 12:00", "tomorrow noon|tues 12pm"],
  ["Tuesday 5 January 2027 at 23:59", "5 Jan"],
  ["Wednesday 30 December 2026 at 23:59", "30 Dec"],
  ["Wednesday 15 September 2027 at 23:59", "15 Sept|weds 15 sep"],
  ["Saturday 3 April 2027 at 23:59", "3 April|2027/04/03"],
])("%s", (full, spellings) => {
  for (const typed of spellings.split("|")) expect(read(typed), typed).toBe(full);
});

test.each([
  ["03/04", "03/04 is ambiguous: it could be 3 April or 4 March"],
  ["3.4.2027 17:00", "ambiguous"],
  ["next friday", "it could be 15 January or 22 January"],
  ["friday at five", "Write 5am or 5pm"],
  ["friday 5:30", "Write 5:30am or 5:30pm"],
  ["friday 11:59", "morning or evening"],
  ["Thu 15 Jan", "15 January 2027 is a Friday"],
  ["31 Feb", "no such day"],
  ["13/13", "no such day"],
  ["friday 25:00", "no such time"],
  ["15 Jan 2207", "Check the year"],
  ["15 Jna 17:00", "not a date"],
  ["friday 5pm EST", "not a date"],
  ["2027-01-15T17:00Z", "not a date"],
  ["friday 5pm 6pm", "not a date"],
  ["", "not a date"],
])("%s is refused", (typed, why) => {
  expect(() => read(typed)).toThrow(why);
});

test("a deadline is one instant, across a change of the clocks and whatever the server's zone", () => {
  onTestFinished(() => void (Settings.defaultZone = "system"));
  const instant = (typed, now) => new Date(readDate(typed, "America/New_York", Date.parse(now))).toISOString();
  for (const zone of ["UTC", "Asia/Tokyo", "America/Los_Angeles"]) {
    Settings.defaultZone = zone;
    expect(instant("monday 5pm", "2027-03-12T12:00Z")).toBe("2027-03-15T21:00:00.000Z");
    expect(instant("saturday 5pm", "2027-03-12T12:00Z")).toBe("2027-03-13T22:00:00.000Z");
    expect(instant("today", "2027-03-13T02:00Z")).toBe("2027-03-13T04:59:59.999Z");
    expect(instant("14 March 02:30", "2027-03-12T12:00Z")).toBe("2027-03-14T07:30:00.000Z");
    expect(instant("7 Nov 01:30", "2027-11-01T12:00Z")).toBe("2027-11-07T06:30:00.000Z");
  }
});

test("what is said back reads as the same time", () => {
  const zones = fc.constantFrom("UTC", "Asia/Kathmandu", "Australia/Lord_Howe", "America/Santiago");
  const saidBack = fc.property(fc.nat(500_000), zones, (minutes, zone) => {
    const full = inFull(NOW + minutes * 60_000, zone);
    expect(read(full, zone)).toBe(full);
  });
  fc.assert(saidBack, { seed: 1, numRuns: 200 });
});

test("a zone is named by its city, and never by an abbreviation", () => {
  expect(["new york", "europe/london", "utc", "Asia/Kolkata"].map(readZone)).toEqual([
    "America/New_York",
    "Europe/London",
    "UTC",
    "Asia/Kolkata",
  ]);
  for (const typed of ["BST", "EST", "local", "Mars/Olympus"]) expect(() => readZone(typed)).toThrow("No time zone");
});
