import { beforeAll, describe, expect, test } from "vitest";
import { tasksOf } from "../../../../../marking/farm/tasks.ts";
import { checkGame } from "../../../../../marking/games/check.ts";
import { RULEBOOKS } from "../../../../../marking/games/rulebooks.ts";
import { withProgram } from "../../../../../sandbox/index.ts";
import { builtInBlueprint } from "../../../../../server/blueprints.ts";
import { editionFor, jobsOf } from "../../../../../server/world/commons/jobs/work.ts";
import { casesOf } from "../../../../../server/world/workshop/jobs/cases.ts";
import { EXAMPLE } from "../../../../../server/world/life/building/starters.ts";
import { runSearch } from "../../../../../shared/par/request.ts";
import { runPrograms, WORK } from "../../../../support/tasks.ts";
import { TestTown } from "../../../../support/town.ts";
import { ANSWERS, HELPERS, homeWithSphinx } from "./answers.ts";

const JOBS = jobsOf(builtInBlueprint());
/** ALL_CASES=1 marks on every hidden case, against the true par. That takes minutes. */
const IS_FULL = Boolean(process.env.ALL_CASES);
const work = IS_FULL ? { runSearch } : {};

// Other test files share these jobs, so each gets its cases back.
beforeAll(() => {
  const shortened = JOBS.filter((job) => job.tests && !IS_FULL).map((job) => [job, job.hidden]);
  for (const [job] of shortened) job.hidden = Object.keys(job.tests).length;
  return () => shortened.forEach(([job, hidden]) => (job.hidden = hidden));
});

/** These replay what the model answer did on the open cases, and do nothing on any other. */
async function parrotOfCases(town, job) {
  const known = {};
  for (const { run } of casesOf(town.world, job, false)) {
    const files = { "a.js": ANSWERS[job.name].js, "helpers.js": HELPERS.js };
    const { days, returned, printed } = await WORK.runCase({ code: { entry: "a.js", files }, run });
    if (run.call) known[run.args] = returned;
    else if (run.input) known[run.input[0]] = printed;
    else known[Object.values(run.rules[0])] = days.map(({ moves }) => moves);
  }
  const { call, input } = casesOf(town.world, job, false)[0].run;
  const table = `const known = ${JSON.stringify(known)};`;
  if (call)
    return `${table} const ${call.replace(/_(.)/, (_, letter) => letter.toUpperCase())} = (...args) => known[args];`;
  if (input) return `${table} console.log(known[prompt()]);`;
  return `${table} function day(town) {
    town.memory.key ??= String(Object.values(town.rules));
    for (const { game, name, tool, count } of known[town.memory.key]?.[town.day - 1] ?? []) town[game][name](tool ?? count, count);
  }`;
}

async function parrotOfVisits(town, job) {
  const known = {};
  for (const { run } of casesOf(town.world, job, false).filter((each) => each.run.lines)) {
    const { visits } = await WORK.runCase({ code: { entry: "a.js", files: { "a.js": ANSWERS[job.name].js } }, run });
    for (const [i, line] of run.lines.entries()) known[[i, line]] = visits[i];
  }
  return `function on(visit) {
    const i = (visit.memory.i = (visit.memory.i ?? -1) + 1);
    const { say = [], give = [] } = (${JSON.stringify(known)})[[i, [visit.verb, ...visit.words].join(" ")]] ?? {};
    say.forEach((line) => visit.say(line));
    give.forEach((item) => visit.give(item));
  }`;
}

function parrotOfFunctions(rules) {
  return tasksOf(rules)
    .map(({ name, samples, right }) => {
      const known = Object.fromEntries(samples.map((given) => [given, right(...given)]));
      return `const ${name} = (...args) => (${JSON.stringify(known)})[args];`;
    })
    .join("\n");
}

async function parrotOfGames({ name }) {
  const tree = {};
  await withProgram({ command: ["node", "a.js"], files: new Map([["a.js", ANSWERS[name].js]]) }, "wasm", (runner) => {
    async function run(options) {
      let [node, heard] = [tree, 0];
      const input = (printed) => {
        const typed = options.input(printed);
        [node[0], heard] = [printed, heard + printed.length];
        node = typeof typed === "string" ? (node[`>${typed.trimEnd()}`] ??= {}) : {};
        return typed;
      };
      const ran = await runner.run({ ...options, input });
      if (ran.ending === "done") Object.assign(node, [ran.stdout.slice(heard), "ends"]);
      return ran;
    }
    return checkGame(RULEBOOKS[name], { kind: "wasm", run }, { openOnly: true });
  });
  return `for (let node = ${JSON.stringify(tree)}; node; ) {
    if (node[1]) { process.stdout.write(node[0]); break; }
    node = node[">" + prompt(node[0])];
  }`;
}

test("there is an answer for each job", () => expect(Object.keys(ANSWERS)).toEqual(JOBS.map(({ name }) => name)));

describe.each(JOBS.map((job) => [job.name, job]))("%s", { timeout: 600_000 }, (name, job) => {
  const town = new TestTown();
  const base = job.file ?? name;
  async function handIn(student, verb, language, text) {
    if (name === "seasons")
      town.act(student.id, { kind: "save", name: `helpers.${language}`, text: HELPERS[language] });
    if (name === "sphinx") town.act(student.id, { kind: "save", name: "home.yaml", text: homeWithSphinx(language) });
    if (text === undefined) student.type(`edit ${base}.${language}`);
    else expect(town.act(student.id, { kind: "save", name: `${base}.${language}`, text }).code).toBeUndefined();
    expect(student.type(`${verb} ${name}`).code).toBeUndefined();
    const [result] = await runPrograms(town, work);
    if (IS_FULL) console.log(name, student.name, verb, `${result.score} of ${result.max}`);
    return result;
  }

  test.each(Object.keys(job.starter))(
    "the model answer in %s gets three stars, and the starter runs but does not",
    async (language) => {
      const model = await handIn(town.join(`Model${language}`), "submit", language, ANSWERS[name][language]);
      expect(model, model.text).toMatchObject({ job: name, submitted: true, stars: 3, max: job.max });
      const starter = await handIn(town.join(`Starter${language}`), "submit", language);
      expect(starter.stars, starter.text).toBeLessThan(IS_FULL ? 1 : 3);
      expect(starter.text).not.toMatch(/with an error|could not be imported|never read/);
    },
  );

  if (name === "puzzle") {
    test("the brief's own example gets one star", async () => {
      expect(await handIn(town.join("Parrot"), "submit", "yaml", EXAMPLE)).toMatchObject({ score: 6, stars: 1 });
    });
    return;
  }

  test("an answer that only repeats the open cases passes those, and gets no three stars", async () => {
    const parrot = town.join("Parrot");
    parrot.type(`job ${name}`);
    const text = job.tests
      ? await (name === "sphinx" ? parrotOfVisits : parrotOfCases)(town, job)
      : job.edition
        ? parrotOfFunctions(editionFor(town.world, job, parrot.id))
        : await parrotOfGames(job);
    const tried = await handIn(parrot, "try", "js", text);
    expect(tried.score, tried.text).toBeGreaterThanOrEqual((job.stars?.[2] ?? 1) * job.max);
    expect((await handIn(parrot, "submit", "js", text)).stars).toBeLessThan(3);
  });
});
