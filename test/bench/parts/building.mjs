/** What a town full of built homes costs those who walk and build in it, and how soon a script answers. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { everybody, gather } from "../load/crowd.mjs";
import { metered, profiled, rotated, withServers } from "../measure.mjs";
import { options } from "../options.mjs";
import { newFolder } from "../processes.mjs";
import { figure, section, table } from "../report/markdown.mjs";
import { median } from "../statistics.mjs";
import { nextEvent, repeat, save, timed } from "./workshop.mjs";

const [HOMES, ROOMS, WALKERS] = options.quick ? [4, 3, 2] : [1000, 20, 30];
const [LINES, SAVES, TRIES] = options.quick ? [2, 1, 1] : [200, 40, 40];
const [WARM_UPS, ROUNDS] = options.quick ? [0, 1] : [3, 9];
/** A farm goes bankrupt on its first night, and each finished run earns a room. */
const RULES = { startBalanceCents: 100, chickenCents: 0 };
const SCRIPT = `def on(visit):
    visit.memory["times"] = visit.memory.get("times", 0) + 1
    visit.say(f"{visit.player}, that makes {visit.memory['times']}.")
`;

let versions = 0;

/** A corridor with a lever in each room and a door at its end. No two texts are the same. */
function homeFile() {
  const name = (i) => (i === 0 ? "home" : `room ${i}`);
  const room = (i) => ({
    description: `A lever stands on a rug, beside plaque ${i} of edition ${versions}.`,
    exits: i === 0 ? {} : { west: i === ROOMS ? { to: name(i - 1), key: "brass key" } : name(i - 1) },
    things: {
      rug: "Worn thin by visitors.",
      lever: { description: "It wants pulling.", verbs: { pull: { say: "Clunk.", give: "brass key" } } },
      ...(i === 0 && { oracle: { description: "A brass head.", script: "oracle.py" } }),
    },
  });
  versions++;
  const places = Object.fromEntries(Array.from({ length: ROOMS + 1 }, (_, i) => [name(i), room(i)]));
  return stringify({ places, items: { "brass key": "Small and warm." } });
}

/** Every student earns all their rooms. The walkers stay signed in, and the rest leave. */
async function settle({ server, isFull }) {
  const teacher = await server.join(HOMES, "json");
  await teacher.becomeTeacher();
  const students = await gather(HOMES, (index) => server.join(index, "json"));
  await repeat(ROOMS - 1, async () => {
    await everybody(students, async (student) => {
      await student.ask("farm start", /You open/);
      await student.ask("buy 1 grub", /You bought/);
    });
    if ((await teacher.ask("step")).includes('"ask":"confirm"')) await teacher.ask("yes", /You end the day/);
  });
  for (const student of students) {
    await save(student, "oracle.py", SCRIPT);
    if (isFull) await save(student, "home.yaml", homeFile());
  }
  for (const student of students.slice(WALKERS)) student.close();
  return { server, isFull, walkers: students.slice(0, WALKERS) };
}

/** The server's CPU for one of `count` actions, in each town. The towns take turns. */
async function usEach(towns, name, count, work) {
  const samples = new Map(towns.map((town) => [town, []]));
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    for (const town of rotated(towns, round)) {
      const { serverUs } = await profiled(town.server, () => metered(town.server, () => work(town)), name);
      samples.get(town).push(serverUs / count);
    }
  }
  return towns.map((town) => median(samples.get(town).slice(WARM_UPS)));
}

function usForLines(towns, name, lines, expected) {
  const walk = (walker) =>
    repeat(LINES / lines.length, async () => {
      for (const line of lines) await walker.ask(line, expected);
    });
  return usEach(towns, name, WALKERS * LINES, ({ walkers }) => everybody(walkers, walk));
}

async function scriptAndTryMs([player]) {
  await save(player, "farmhand.py", 'def day(town):\n    print("Hello")\n');
  await player.ask("home", /"ok":true/);
  const answered = (line, kind, expected) =>
    timed(() => Promise.all([nextEvent(player, kind, expected), player.ask(line, /"ok":true/)]));
  const pairs = await repeat(WARM_UPS + TRIES, async () => [
    await answered("rub oracle", "notice", /that makes/),
    await answered("try farmhand.py", "result", /That was a copy/),
  ]);
  return [0, 1].map((i) => median(pairs.slice(WARM_UPS).map((pair) => pair[i])));
}

async function measure(cases) {
  const towns = [await settle(cases[0]), await settle(cases[1])];
  const all = (lineOf, expected) =>
    everybody(towns, ({ walkers }) => everybody(walkers, (walker) => walker.ask(lineOf(walker), expected)));
  await all(() => "go square", /The square/);
  const look = await usForLines(towns, "look", ["look"], /You can go/);
  const go = await usForLines(towns, "go", ["go market", "go square"], /You can go/);

  const saveOne = ({ walkers: [builder] }) => repeat(SAVES, () => save(builder, "home.yaml", homeFile()));
  const saved = await usEach(towns, "save", SAVES, saveOne);
  await all(() => `visit ${towns[0].walkers[0].name}`, /plaque 0/);
  const indoors = await usForLines(towns, "indoors", ["east", "look", "west", "look"].slice(0, LINES), /plaque/);
  const tour = await usEach(towns, "tour", SAVES, ({ walkers: [, walker] }) =>
    repeat(SAVES, () => walker.ask("tour", new RegExp(`${ROOMS + 1} rooms`))),
  );

  const [scriptMs, tryMs] = await scriptAndTryMs(towns[0].walkers);
  const row = (label, [full, empty], against) => [label, full, against, empty];
  return [
    row("`look` in the square, µs", look, "no homes"),
    row("`go` in town, µs", go, "no homes"),
    row("`look` and walking in a home, µs", indoors, "that home alone"),
    row("Saving a home, µs", saved, "that home alone"),
    row("`tour`, µs", tour, "one home"),
    row("A script's reply, warm, ms", [scriptMs, tryMs], "`try` of one `print`"),
  ];
}

export async function building(targets) {
  const target = targets.find(({ saves }) => saves);
  if (!target) return { cases: [], section: section("Building", "Not run: it needs a Zuckerville server.") };
  const rules = join(newFolder(), "rules.json");
  writeFileSync(rules, JSON.stringify(RULES));
  const rows = await withServers(
    [true, false].map((isFull) => ({ target, isFull })),
    ({ isFull }) => ({
      name: `building, ${isFull ? HOMES : "no"} homes`,
      seconds: 300,
      flags: ["--tick-ms", 0, "--rules", rules],
    }),
    measure,
  );
  return {
    cases: [],
    section: section(
      "Building",
      `Two servers (${target.label}) have the same ${figure(HOMES)} students, of whom ${WALKERS} are signed in. On one, each has built a home of ${ROOMS} rooms besides the front one. The servers take turns, and a figure in µs is the server's CPU for one command. The last row is timed at the player's socket. Runs: ${ROUNDS}.`,
      table(
        ["Measure", `With ${figure(HOMES)} homes`, "Against", "Its figure", "Ratio"],
        rows.map((row) => [...row, row[1] / row[3]]),
      ),
    ),
  };
}
