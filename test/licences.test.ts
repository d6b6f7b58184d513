import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "./support/processes.ts";

test("CI names each run-time dependency that is not permissive, however deep, and no other", () => {
  const packages = {
    "": {},
    "node_modules/plain": { license: "MIT" },
    "node_modules/either": { license: "(GPL-3.0-only OR MIT)" },
    "node_modules/tool": { license: "GPL-3.0-only", dev: true },
    "node_modules/plain/node_modules/@deep/down": { license: "AGPL-3.0" },
    "node_modules/both": { license: "(MIT OR ISC) AND LGPL-3.0-or-later", optional: true },
    "node_modules/silent": {},
  };
  const file = join(tempFolder(), "package-lock.json");
  writeFileSync(file, JSON.stringify({ packages }));
  const { status, stderr } = spawnSync(process.execPath, [".ci/licences.mjs", file], { encoding: "utf8" });
  expect([status, stderr.match(/^\S+/gm)]).toEqual([1, ["@deep/down", "both", "silent"]]);
});
