/**
 * Replaces each program's main.js with a bundle of our own modules, since Node takes a third of a server's start to
 * find and link them one by one. Dependencies stay where npm put them, so that they can be audited and updated.
 */
import { rm } from "node:fs/promises";
import { build } from "esbuild";

for (const program of ["server", "client-cli"]) {
  await rm(`dist/${program}/bundled`, { recursive: true, force: true });
  await build({
    entryPoints: [`${program}/main.ts`],
    outdir: `dist/${program}`,
    bundle: true,
    packages: "external",
    // What the source imports on demand is still loaded on demand.
    splitting: true,
    chunkNames: "bundled/[name]-[hash]",
    platform: "node",
    format: "esm",
    target: "node20",
  });
}
