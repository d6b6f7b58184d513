/** Bundles the script of each page, browser/PAGE/main.ts, into dist/browser/PAGE/main.js. */
import { readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { z } from "zod";
import { placeSchema } from "../../dist/server/world/commons/town-files/join-places.js";
import { SECTIONS } from "../../dist/server/world/life/building/read-home.js";
import { HOME_FILE, TOWN_FILE } from "../../dist/server/world/life/building/records.js";
import { BUILT_IN_MODULES } from "../../dist/server/world/modules.js";
import { rulesSchema } from "../../dist/shared/rules.js";

const ruleMeanings = Object.entries(rulesSchema.shape).map(([name, { description }]) => [name, description]);

/** The reader's own schemas, as JSON Schema, so that the editor completes just the fields that the town takes. */
function townFileSchema(sections) {
  const fields = [{ name: "places", entry: placeSchema }, ...sections].map(({ name, entry }) => [
    name,
    z.record(z.string(), entry).describe(entry.description),
  ]);
  return z.toJSONSchema(z.strictObject(Object.fromEntries(fields)), { io: "input" });
}

const constants = {
  RULE_MEANINGS: Object.fromEntries(ruleMeanings),
  TOWN_FILE_SCHEMAS: {
    [HOME_FILE]: townFileSchema(SECTIONS),
    [TOWN_FILE]: townFileSchema(BUILT_IN_MODULES.flatMap(({ sections = [] }) => sections)),
  },
};

await rm("dist/browser", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["./server/web/browser/**/main.ts", { in: "uplot/dist/uPlot.min.css", out: "uplot" }],
  outbase: "server/web/browser",
  outdir: "dist/browser",
  bundle: true,
  // The editor is a chunk of its own, which the play page fetches when a file is first opened.
  splitting: true,
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  minify: true,
  metafile: true,
  format: "esm",
  // School iPads stay on Safari 15. esbuild rewrites syntax only, so a test looks for newer functions and patterns.
  target: "safari15",
});

// The scripts hold other people's work, so their licences go with them.
const folders = Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const notices = [...new Set(folders)].toSorted().map(async (folder) => {
  const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  return `== ${name}: ${license}\n\n${await readFile(`${folder}/LICENSE`, "utf8")}`;
});
await writeFile("dist/browser/LICENSES.txt", (await Promise.all(notices)).join("\n"));
