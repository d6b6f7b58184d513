import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CACHE = join(ROOT, "node_modules/.cache/zuckerville-bench");

function git(...args) {
  return execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).trim();
}

/** Builds a commit with its own dependencies, unless that has been done. Returns its server's main.js. */
export function buildOf(commit) {
  const hash = git("rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`);
  const folder = join(CACHE, hash);
  const done = join(folder, "built");
  if (!existsSync(done)) {
    console.error(`Building ${commit} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    git("archive", "--output", join(folder, "source.tar"), hash);
    const there = { cwd: folder, stdio: ["ignore", 2, 2] };
    execFileSync("tar", ["-xf", "source.tar"], there);
    // The package builds itself when it is installed.
    execFileSync("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], there);
    writeFileSync(done, "");
  }
  return join(folder, "dist/server/main.js");
}
