/** The package as users get it: installed outside the checkout, and run through its `bin` entries. */
import { copyFileSync, cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { launch, ROOT, run, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const INSTALL_MS = 600_000;

async function succeed(program, args, cwd) {
  const { code, stdout, stderr } = await run(program, args, { cwd });
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

const SOURCE =
  "package.json package-lock.json tsconfig.json bundle.mjs README.md docs shared server client-cli marking sandbox".split(
    " ",
  );

/** Packing the checkout itself would rebuild dist/ under other tests. */
function copyOf(names) {
  const folder = tempFolder();
  for (const name of names) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  return folder;
}

async function installAndServe(source) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  await succeed("npm", ["install", "--allow-git=all", "--prefer-offline", "--no-audit", "--no-fund", source], cwd);
  expect(existsSync(join(cwd, "node_modules/typescript"))).toBe(false);
  const bin = (name) => join(cwd, "node_modules/.bin", name);
  const mod = "node_modules/zuckerville/docs/examples/fishing.mjs";
  const server = launch(
    bin("zuckerville-server"),
    ["--port", 0, "--password-cost", 4, "--rate-limit", 0, "--mod", mod],
    { cwd },
  );
  const [, url] = await server.waitFor(/With wscat +wscat -c (\S+)/);

  const game = await run(bin("zuckerville"), [url], { input: "Ada\nsecret1\nbuy 1\nplant\nsleep\nquit\n" });
  expect(game).toMatchObject({ code: 0, stdout: expect.stringContaining("You harvested a beautiful flower.") });
  for (const page of ["/", "/w/town/board"]) {
    const http = url.replace(/^ws/, "http");
    const assets = [...(await (await fetch(http + page)).text()).matchAll(/"(\/assets\/[^"]+)"/g)];
    expect(assets.length).toBeGreaterThan(1);
    for (const [, asset] of assets) expect((await fetch(http + asset)).status, asset).toBe(200);
  }
  return { cwd, url };
}

/** With nothing on the PATH, so with no Python. */
async function setAndMark(cwd) {
  const zuckerville = (...args) =>
    run(process.execPath, ["node_modules/.bin/zuckerville", ...args], { cwd, env: { PATH: tempFolder() } });
  const solution = (name) => join(ROOT, "test/client-cli/homework/solutions", name);
  expect(await zuckerville("homework", "chickens", "--out", "set")).toMatchObject({ code: 0 });
  expect(existsSync(join(cwd, "set/farming.py"))).toBe(true);
  cpSync(solution("helpers.py"), join(cwd, "in/ada/helpers.py"));
  expect((await zuckerville("grade", "chickens", "in")).stdout).toContain("ada,14,14");
  cpSync(solution("landscaper.js"), join(cwd, "game.js"));
  expect(await zuckerville("check", "landscaper", "--", "node", "game.js")).toMatchObject({ code: 0 });
}

test(
  "from a tarball, the server and client play, and the example farmer lasts 97 days",
  { timeout: INSTALL_MS },
  async () => {
    // This packs what is built already. The install from git, below, builds it afresh.
    const source = copyOf([...SOURCE, "dist"]);
    await succeed("npm", ["pkg", "delete", "scripts.prepare"], source);
    const tarball = (await succeed("npm", ["pack", "--silent"], source)).split("\n").at(-1);
    const { cwd, url } = await installAndServe(join(source, tarball));

    // Ada's sleep has moved the town on to Tuesday, and the 97 days are counted from a Monday.
    await run(join(cwd, "node_modules/.bin/zuckerville"), [url], {
      input: `Ada\nsecret1\n${"sleep\n".repeat(6)}quit\n`,
    });
    copyFileSync(join(cwd, "node_modules/zuckerville/docs/examples/farmer.mjs"), join(cwd, "farmer.mjs"));
    const farmer = await run(process.execPath, ["farmer.mjs", url], { cwd, env: { BOT_PASSWORD: "secret1" } });
    expect(farmer).toMatchObject({ code: 0, stdout: expect.stringContaining("Your farm lasted 97 days.") });
    await setAndMark(cwd);
  },
);

test.skipIf(lacks("git"))("from a git URL, they play and mark too", { timeout: INSTALL_MS }, async () => {
  const source = copyOf(SOURCE);
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Test"]])
    await succeed("git", args, source);
  await setAndMark((await installAndServe(`git+${pathToFileURL(source).href}`)).cwd);
});
