/** `reload` on real servers, since only Node's own loader shows whether a mod is really read again. */
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { connect, join, joinAsTeacher } from "../support/players.ts";
import { startRedis, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const street = (name) => `places:\n  ${name}:\n    description: A fine ${name}.\n    exits: { east: lawns }\n`;

const hopping = ({
  name = "hopping",
  field = "hops: z.int().default(0)",
  change = "",
  start = "export default",
} = {}) => `
${start} ({ z, playerRecord }) => {
  const OWN = playerRecord(z.object({ ${field} }));
  const run = (turn) => {
    const own = OWN.of(turn, turn.me);
    OWN.update(turn, turn.me, { hops: own.hops + 1, ${change} });
    turn.reply(JSON.stringify(OWN.of(turn, turn.me)));
  };
  const live = (world, id) => ({ figures: { hops: OWN.of(world, id).hops } });
  const score = { title: "Hops", order: { hops: "most" }, live, line: ({ hops }) => ({ score: hops + " hops", detail: "" }) };
  return { name: "${name}", records: { player: OWN }, score, commands: [{ name: "hop", help: "Hop", run }] };
};`;

const WITH_SKIPS = { field: "hops: z.int().default(0), skips: z.int().default(0)", change: "skips: own.skips + 1" };

/** Writes the files, and returns their flags and a function for each that writes it again. */
function filesOf(modName, modText) {
  const folder = tempFolder();
  const [town, mod] = [joinPath(folder, "street.yaml"), joinPath(folder, modName)];
  const [writeTown, writeMod] = [town, mod].map((file) => (text) => writeFileSync(file, text));
  writeTown(street("bakery"));
  writeMod(modText);
  return { flags: ["--town", town, "--mod", mod, "--tick-ms", 0, "--rate-limit", 0], writeTown, writeMod };
}

test("in mid-round, a reload changes this world alone, and a faulty one changes nothing", async () => {
  const { flags, writeTown, writeMod } = filesOf("hopping.mjs", hopping());
  const { url } = await startServer([...flags, "--world", "elm", "--world", "oak"]);
  const [teacher, ada, bob] = [await joinAsTeacher(url), await join(url, "Ada"), await join(`${url}/w/oak`, "Bob")];
  expect((await ada.type("reload")).code).toBe("unknown_command");
  await teacher.type("round start 5 hopping", "yes", "resume");
  expect((await ada.type("hop", "top hopping")).text).toMatch(/Ada +1 hops/);
  await ada.type("go bakery");

  writeTown(`${street("forge")}    oops: 1\n`);
  expect((await teacher.type("reload")).text).toMatch(/street\.yaml.*5.*oops.*\nNothing was changed/);
  writeTown(street("forge"));
  for (const [text, why] of [
    ["export default (", /hopping\.mjs: it does not load/],
    [
      hopping({ field: 'hops: z.string().default("")' }),
      /A mod no longer fits the stored record "hopping\.player:\d" \(bad hops\)/,
    ],
    [hopping({ name: "leaping" }), /races "hopping".*round end/],
  ]) {
    writeMod(text);
    expect(await teacher.type("reload")).toMatchObject({ ok: false, text: expect.stringMatching(why) });
  }
  expect(await ada.type("hop")).toMatchObject({ text: '{"hops":2}', state: { room: "bakery" } });

  writeMod(hopping(WITH_SKIPS));
  const [reply] = await Promise.all([teacher.type("reload"), ada.type("time; time")]);
  expect(reply.text).toMatch(/nobody was dropped.*\nOther worlds need/);
  const state = { room: "square", round: { game: "hopping" } };
  expect(await ada.type("hop")).toMatchObject({ text: '{"hops":3,"skips":1}', state });
  expect((await ada.type("top hopping")).text).toMatch(/Ada +3 hops/);
  expect((await ada.type("commands")).text).toMatch(/forge/);
  expect((await bob.type("go bakery; hop")).text).toMatch(/A fine bakery[^]*\{"hops":1\}$/);
});

test.skipIf(lacks("redis-server"))("a server that takes over a reloaded world reads the files too", async () => {
  const start = "module.exports =";
  const { flags, writeMod } = filesOf("hopping.cjs", hopping({ start }));
  const redis = await startRedis();
  const owner = await startServer(["--redis", redis.url, ...flags]);
  const standby = await startServer(["--redis", redis.url, ...flags]);
  const [teacher, ada] = [await joinAsTeacher(standby.url), await join(standby.url, "Ada")];
  await ada.type("hop");
  writeMod(hopping({ ...WITH_SKIPS, start }));
  await teacher.type("reload");
  expect((await ada.type("hop")).text).toBe('{"hops":2,"skips":1}');
  await owner.kill("SIGTERM");
  const again = await connect(standby.url);
  await again.request({ resume: ada.token });
  expect((await again.type("hop")).text).toBe('{"hops":3,"skips":2}');
});

const guessing = (answer) => `export default ({ JOBS }) => ({ name: "guessing", adds: [JOBS.add({
  name: "guess", from: "mayor", request: "Guess.", summary: "Guess", teaches: "nerve", brief: () => ["Guess."],
  starter: { py: "", js: "" }, max: 10, tests: { right: "Look again." }, hidden: 1,
  makeCase: () => ({ about: "a number", run: { call: "guess", args: [${answer}] } }),
  judge: ({ returned }) => ({ share: Number(returned === ${answer}), says: "It guessed." }),
})] });`;

test("after a reload, a mod's job is marked on its new cases, even if the marking had begun", async () => {
  const { flags, writeMod } = filesOf("guessing.mjs", guessing(1));
  const { url } = await startServer(flags);
  const [teacher, ada] = [await joinAsTeacher(url), await join(url, "Ada")];
  await ada.request({ save: { name: "guess.js", text: "const guess = (answer) => answer;" } });
  writeMod(guessing(2));
  // The server's first thread takes far longer to start than a reload does.
  await ada.type("submit guess");
  await teacher.type("reload");
  expect(await ada.event("result")).toMatchObject({ score: 10 });
  await ada.type("submit guess");
  expect(await ada.event("result")).toMatchObject({ score: 10 });
});
