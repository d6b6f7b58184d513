import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../support/processes.ts";
import { useWorlds } from "./worlds.ts";

describe("serving the pages", () => {
  const newWorld = useWorlds(4);

  test("the pages and all that they name come with strict headers", async () => {
    const http = newWorld().origin;
    const paths = new Set(["/", "/w/town", "/classic/chickens", "/w/town/board", "/w/town/desk"]);
    for (const path of paths) {
      const response = await fetch(http + path);
      expect(response.status, path).toBe(200);
      expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(response.headers.get("x-content-type-options")).toBe("nosniff");
      expect(response.headers.get("referrer-policy")).toBe("no-referrer");
      const body = await response.text();
      if (!path.startsWith("/assets/")) {
        for (const [, named] of body.matchAll(/(?:src|href)="(.+?)"/g)) paths.add(named);
      }
    }
    expect(paths).toContain("/assets/uplot.css");
  });

  test.each(["/", "/assets/base.css"])("%s is not sent again to a browser that has it", async (path) => {
    const http = newWorld().origin;
    const tag = (await fetch(http + path)).headers.get("etag");
    const statusWith = async (known) => (await fetch(http + path, { headers: { "if-none-match": known } })).status;
    expect(await statusWith(tag)).toBe(304);
    expect(await statusWith(`"older", W/${tag}`)).toBe(304);
    expect(await statusWith('"older"')).toBe(200);
  });

  test("only listed files are served", async () => {
    const http = newWorld().origin;
    for (const path of ["", "play", "works", "play.html", "missing.js", "play/..%2F..%2Fserver%2Fmain.js", "%00.css"]) {
      expect((await fetch(`${http}/assets/${path}`)).status, path).toBe(404);
    }
  });
});

describe("the built scripts", () => {
  const built = join(ROOT, "dist/browser");
  const scripts = readdirSync(built, { recursive: true }).filter((name) => name.endsWith(".js"));

  /** What Safari 15.0 lacks and esbuild leaves as it is. */
  const TOO_NEW = [
    /\(\?<[=!]/,
    /\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|isWellFormed|toWellFormed)\(/,
    /\b(Object\.hasOwn|(Object|Map)\.groupBy|Array\.fromAsync|Promise\.withResolvers|URL\.(canParse|parse))\(/,
    /\b(AbortSignal\.(timeout|any)|structuredClone|requestSubmit|showModal|randomUUID)\(/,
    // CodeMirror asks first whether there is one.
    /^(?![^]*typeof requestIdleCallback)(?=[^]*\b(requestIdleCallback)\()/,
    /new RegExp\("(\\.|[^"\\])*","\w*v\w*"\)/,
  ];

  test("are there for every page", () => {
    expect(scripts).toEqual(expect.arrayContaining(["play", "board", "desk"].map((page) => join(page, "main.js"))));
  });

  test("come with the licence of each library in them, and all are MIT", () => {
    const notices = readFileSync(join(built, "LICENSES.txt"), "utf8").split(/^== /m).slice(1);
    expect(notices.map((notice) => notice.split(":")[0])).toEqual(
      expect.arrayContaining(["@codemirror/view", "uplot"]),
    );
    for (const notice of notices) expect(notice).toMatch(/^\S+: MIT\n[^]*Copyright/);
  });

  test.each(scripts)("%s uses nothing that Safari 15 lacks", async (name) => {
    const script = readFileSync(join(built, name), "utf8");
    expect(TOO_NEW.flatMap((pattern) => pattern.exec(script)?.[0] ?? [])).toEqual([]);
    const [old, newest] = await Promise.all(["safari15", "esnext"].map((target) => transform(script, { target })));
    expect(old.code === newest.code, "It has syntax that needs rewriting.").toBe(true);
  });
});
