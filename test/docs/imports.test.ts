/** The part of `npm run lint` that holds imports to one way, tried on small made-up sources. */
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT, tempFolder } from "../support/processes.ts";

/** Each import is "FOLDER > FOLDER", with `~` for server/world. */
function lint(imports, statement = 'import { x } from "PATH";') {
  const cwd = tempFolder();
  for (const [i, each] of imports.entries()) {
    const [from, to] = each.replaceAll("~", "server/world").split(" > ");
    const file = join(cwd, from.endsWith(".ts") ? from : `${from}/a${i}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, statement.replace("PATH", `./${posix.relative(from.replace(/\/\w+\.ts$/, ""), to)}/b.ts`));
  }
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, ".ci/imports.mjs")], { cwd, encoding: "utf8" });
  return `${status} ${stderr}`;
}

test("imports that point the right way pass", () => {
  const imports = [
    "~/games/farm > ~/commons/news",
    "~/commons/news > ~/core",
    "~/life/a > ~/life/b",
    "~/workshop/a > ~/commons/news",
  ];
  expect(lint([...imports, "~/modules.ts > ~/games/farm", "server/engine > ~/core/line"])).toBe("0 ");
});

test.each([
  ["~/life/hen > ~/classroom/board", "a wing imports only"],
  ["~/commons/news > ~/life/hen", "a wing imports only"],
  ["~/workshop/jobs > ~/classroom/roster", "a wing imports only"],
  ["~/core > ~/commons/news", "core/ imports no wing"],
  ["~/life/hen > ~/games/farm", "a wing imports only"],
  ["server/gateway > ~/games/farm", "only modules.ts imports a game"],
  ["~/games/farm > ~/games/lawns", "no other game"],
  ["~/classroom/debrief > shared/par", "rules are part of the game"],
  ["server/engine > ~/commons/accounts", "import only core/"],
  ["server/gateway/desk > ~/classroom/roster", "import only core/"],
  ["~/life/hen > server/engine", "the world imports only itself"],
])("%s fails", (each, why) => {
  expect(lint([each])).toMatch(new RegExp(`^1 .*${why}`));
});

test.each(['import type {\n  X,\n} from "PATH";', 'export * from "PATH";', 'import "PATH";', 'await import("PATH");'])(
  "a circle of folders fails, and is spelled out: %s",
  (statement) => {
    expect(lint(["~/life/a > ~/life/b", "~/life/b/deep > ~/life/c", "~/life/c > ~/life/a/deep"], statement)).toMatch(
      /^1 A circle of folders: \S+a → \S+b → \S+c → \S+a\n.*a0\.ts imports/,
    );
  },
);
