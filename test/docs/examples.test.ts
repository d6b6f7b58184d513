/** The manual's examples, read from its pages and run. Those of bots.md are in client-cli/bots.test.ts. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { loadBlueprint } from "../../server/blueprints.ts";
import { guardsFor } from "../../server/mods/guard.ts";
import { moduleShape } from "../../server/mods/shape.ts";
import { SLOTS, slotShapes } from "../../server/mods/slots.ts";
import { TOOLKIT } from "../../server/mods/toolkit.ts";
import { serverMessageSchema } from "../../shared/protocol.ts";
import { join as joinServer } from "../support/players.ts";
import { CLIENT, launch, ROOT, run, SERVER, startServer, tempFolder } from "../support/processes.ts";
import { TestTown } from "../support/town.ts";

const sorted = (names) => names.toSorted((a, b) => a.localeCompare(b));

const pageOf = (name) => readFileSync(join(ROOT, "docs", `${name}.md`), "utf8");

function blocks(page, language) {
  const found = pageOf(page).matchAll(new RegExp(`^( *)\`\`\`${language}\\n([^]*?)^ *\`\`\``, "gm"));
  return [...found].map(([, indent, text]) => text.replaceAll(new RegExp(`^${indent}`, "gm"), ""));
}

function saved(name, text, folder = tempFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The words of each line of a page's shell blocks that starts with this program. */
const commandLines = (page, program) =>
  blocks(page, "sh")
    .flatMap((block) => block.split("\n"))
    .map((line) => line.replace(/ +#.*/, "").split(" "))
    .flatMap(([first, ...rest]) => (first === program ? [rest] : []));

test("every mod in the manual plays", async () => {
  const files = [...blocks("mods", "js"), ...blocks("slots", "js")].map((source) => saved("mod.mjs", source));
  const blueprint = await loadBlueprint([], files, (_mod, error) => expect.unreachable(error));
  expect(blueprint.having("isMod").map(({ name }) => name)).toEqual(["sniffing", "tips", "rainbow"]);
  const ada = new TestTown({ blueprint }).join("Ada");
  expect(ada.type("sniff").text).toBe("Mondays smell of cut grass.");
  expect(ada.type("talk to seed seller").text).toContain("The seed seller will not take a tip.");
  expect(ada.type("go coop", "sniff").code).toBe("not_allowed");
  expect(ada.type("go square", "talk to mayor").text).toContain("The mayor pockets your tip.");
  expect(ada.type("look rainbow").text).toBe("It ends in the coop.");
  expect(ada.type("ask mayor about gold").text).toBe("The mayor says: I opened it.");
});

test("the test in architecture.md passes", () => {
  runInNewContext(blocks("architecture", "ts")[0], { TestTown, expect });
  expect.assertions(1);
});

describe("the tables for mods name exactly", () => {
  /** The rows of the table whose first heading this is, with the names in each cell's code. */
  function rowsOf(page, heading) {
    const tables = pageOf(page)
      .split("\n\n")
      .filter((each) => each.startsWith(`| ${heading} `));
    const namesIn = (cell) => [...cell.matchAll(/`([\w .]*)[^`]*`/g)].map(([, name]) => name);
    return tables
      .flatMap((table) => table.trim().split("\n").slice(2))
      .map((row) =>
        row
          .split(/(?<!\\)\|/)
          .slice(1)
          .map(namesIn),
      );
  }
  const listed = (page, heading) => rowsOf(page, heading).flatMap(([names]) => names);
  const guards = guardsFor("mine", () => {});
  const { shape } = moduleShape(guards);

  test("a module's parts and hooks", () => {
    expect(sorted(["name", ...listed("mods", "Part")])).toEqual(sorted(Object.keys(shape)));
    const [, hooks] = rowsOf("mods", "Part").find(([[name]]) => name === "on");
    expect(hooks.toSorted()).toEqual(Object.keys(shape.on.unwrap().shape).toSorted());
  });

  test("fields that a command may have", () => {
    const command = Object.fromEntries(listed("mods", "A command's field").map((name) => [name, undefined]));
    const commands = [{ ...command, name: "hop", help: "Hop", run() {} }];
    expect(moduleShape(guards).safeParse({ name: "mine", commands }).error).toBeUndefined();
    expect(command).toHaveProperty("usage");
  });

  test("the toolkit, the slots and their fields", () => {
    expect(sorted([...listed("mods", "In the toolkit"), ...listed("slots", "Slot")])).toEqual(
      sorted(Object.keys(TOOLKIT)),
    );
    const fields = {};
    let slot;
    for (const [[name], names] of rowsOf("slots", "Slot"))
      (fields[(slot = name ?? slot)] ??= []).push(...names.filter(Boolean));
    for (const name of Object.keys(SLOTS)) {
      expect([name, fields[name].toSorted()]).toEqual([
        name,
        Object.keys(slotShapes(guards)[name].shape ?? {}).toSorted(),
      ]);
    }
  });

  test("the deeds that the town reports", () => {
    const folder = join(ROOT, "server/world");
    const source = readdirSync(folder, { recursive: true }).flatMap((file) =>
      file.endsWith(".ts") ? readFileSync(join(folder, file), "utf8") : [],
    );
    const reported = [...source.join("").matchAll(/\.deed\(\{\s*name: "([^"]+)"/g)].map(([, name]) => name);
    expect(sorted(listed("mods", "Deeds"))).toEqual(sorted([...new Set(reported)]));
  });

  test("things that a turn has", () => {
    const town = new TestTown();
    const paths = listed("mods", "On `turn`");
    expect(paths).toContain("clock.tick");
    town.act(town.join("Ada").id, (turn) => paths.forEach((path) => expect(turn).toHaveProperty(path)));
  });
});

describe("each command line starts a server that has its file", () => {
  test.each([
    ["mods", "sniff.mjs", "js", "sniff", /cut grass/],
    ["town-files", "bakery.yaml", "yaml", "north", /hot oven/],
    ["rules", "class.json", "jsonc", "rules grubCents", /grubCents +10 /],
  ])("%s", async (page, file, language, line, answer) => {
    const cwd = tempFolder();
    saved(file, blocks(page, language)[0], cwd);
    const starts = commandLines(page, "zuckerville-server");
    expect(starts).not.toEqual([]);
    for (const flags of starts) {
      const server = await startServer(flags, { cwd });
      const world = /(\w+)=/.exec(flags.join(" "))?.[1];
      const ada = await joinServer(world ? `${server.url.replace(/\/w\/.*/, "")}/w/${world}` : server.url, "Ada");
      expect((await ada.type(line)).text).toMatch(answer);
      await server.kill();
    }
    for (const words of commandLines(page, "zuckerville")) {
      expect(await run(process.execPath, [CLIENT, ...words], { cwd })).toMatchObject({ code: 0, stderr: "" });
    }
  });
});

test.each([
  ["town-files", "--town", "bakery.yaml", "yaml", ["garden", "gardn"]],
  ["rules", "--rules", "class.json", "jsonc", ["grubCents", "grubcents"]],
])("the mistake in %s.md gives the sentence that it shows", async (page, flag, file, language, slip) => {
  const cwd = tempFolder();
  saved(file, blocks(page, language)[0].replace(...slip), cwd);
  const { stderr } = await run(process.execPath, [SERVER, "--port", 0, "--data", "data", flag, file], { cwd });
  expect(blocks(page, "text")).toContain(stderr);
});

test("the protocol's script and exchange are real", async () => {
  const server = await startServer(["--tick-ms", 20]);
  const env = { PATH: [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter) };
  // The page's waits are too short for a busy machine, so the input is held open and the test does the waiting.
  const line = blocks("protocol", "sh")[0]
    .replace("4000", server.port)
    .replace(/^sleep \d+ \|/, "exec")
    .replace("-w 1", "-w 60");
  const script = launch("sh", ["-c", line], { env });
  const [request, reply, event] = blocks("protocol", "text")[0].trim().split("\n");
  const shown = (frame) => JSON.parse(frame.slice(2).replaceAll("…", ""));
  const bob = await joinServer(server.url, "Bob");
  const { id: _id, prompt: _prompt, ...expected } = shown(reply);
  expect(await bob.type(shown(request).line)).toMatchObject(expected);
  await bob.type("plant");
  expect(await bob.hears(/harvested/)).toMatchObject({ type: shown(event).type, kind: shown(event).kind });
  const [replySchema, eventSchema] = serverMessageSchema.options;
  expect(Object.keys(replySchema.shape)).toEqual(expect.arrayContaining(Object.keys(shown(reply))));
  expect(Object.keys(eventSchema.shape)).toEqual(expect.arrayContaining(Object.keys(shown(event))));
  await script.waitFor(/You bought 5 seeds[^]*plant/);
});
