// Calls the functions of helpers.js for the marker, in the way that call_helpers.py describes.
import { readFileSync } from "node:fs";

const write = process.stdout.write.bind(process.stdout);
const report = (kind, text) => write(`\x1e${kind} ${text.replace(/[\r\n]/g, " ")}\n`);
const calls = readFileSync("_calls.txt", "utf8").split("\n");

const exported = await import("./helpers.js");
// The marker adds a line to helpers.js that sets _declared, since a beginner's file may export nothing.
const found = Object.entries({ ...exported.default, ...exported, ...globalThis._declared });
const helpers = new Map(
  found
    .filter(([, value]) => typeof value === "function")
    .map(([name, value]) => [name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), value]),
);
report("defined", [...helpers.keys()].join(" "));

for (const [name, ...words] of calls.map((line) => line.split("\t"))) {
  if (!helpers.has(name)) continue;
  const value = helpers.get(name)(...words.map((word) => (/\d/.test(word) ? Number(word) : word)));
  if (typeof value === "string") report("text", JSON.stringify(value).slice(1, -1).slice(0, 80));
  else if (typeof value === "number" || typeof value === "bigint") report("number", `${value} ${value}`.slice(0, 80));
  else report("other", String(value).slice(0, 80));
}
