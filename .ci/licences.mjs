/** Fails if anything that is installed with the package, however indirectly, lacks a permissive licence. */
import { readFileSync } from "node:fs";
import satisfies from "spdx-satisfies";

const PERMISSIVE = "0BSD Apache-2.0 BlueOak-1.0.0 BSD-2-Clause BSD-3-Clause CC0-1.0 ISC MIT MIT-0 Unlicense Zlib";

function isPermissive(licence) {
  try {
    return satisfies(licence, PERMISSIVE.split(" "));
  } catch {
    // It is missing, or is no SPDX expression.
    return false;
  }
}

const { packages } = JSON.parse(readFileSync(process.argv[2] ?? "package-lock.json", "utf8"));
for (const [path, { dev, license }] of Object.entries(packages)) {
  if (path === "" || dev || isPermissive(license)) continue;
  const name = path.split("node_modules/").at(-1);
  console.error(
    `${name} is needed at run time, and its licence (${license ?? "none given"}) is not on the permissive list.
  A copyleft licence would bind whoever serves the town. To see what brings it in: npm explain ${name}
  Use another library or, if only tests need it, move it to devDependencies.
  If you have read the licence and it is permissive, add it to .ci/licences.mjs.`,
  );
  process.exitCode = 1;
}
