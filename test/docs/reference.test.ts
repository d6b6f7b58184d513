/** These two pages are generated. When one is stale, `npm run docs` writes it again. */
import { expect, test } from "vitest";
import { z } from "zod";
import { namesOf, usageOf } from "../../server/world/core/line/vocabulary.ts";
import { WEEKDAYS } from "../../shared/calendar.ts";
import { requestSchema, serverMessageSchema } from "../../shared/protocol.ts";
import { DEFAULT_RULES, RULE_NAMES, rulesSchema } from "../../shared/rules.ts";
import { TOPICS } from "../support/town.ts";

const code = (text) => `\`${text}\``;
const table = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ").replaceAll(/(?<! )\|/g, "\\|")} |`);

/** By a command's first form, the section that tells the details of its help. Its row links there in their place. */
const TOLD_IN = {
  "farm start": "playing.md#the-chicken-farm",
  debrief: "par.md#in-the-town",
  "take ITEM": "building.md#dig-a-room",
  quests: "town-files.md#quests",
  "dig WAY ROOM": "building.md#dig-a-room",
  "make THING": "building.md#make-a-puzzle",
  "edit FILE": "workshop.md#files",
  "try FILE": "workshop.md#a-farmhand",
  farmhand: "workshop.md#a-farmhand",
  "submit JOB": "workshop.md#jobs",
  "run FILE": "workshop.md#jobs",
  "round start DAYS": "teaching-reference.md#rounds",
  "rules set FIGURE VALUE": "rules.md#for-one-round",
  reload: "mods.md#after-an-edit",
  assign: "teaching-reference.md#set-work",
};

function commandRow(command) {
  const forms = usageOf(command);
  const details = Object.hasOwn(TOLD_IN, forms[0]) ? [`[More](${TOLD_IN[forms[0]]}).`] : (command.details ?? []);
  const aliases = command.aliases ? [`Also ${command.aliases.map(code).join(", ")}.`] : [];
  const text = [`${command.help}.`, ...details, ...aliases].join("<br>");
  return [forms.map(code).join("<br>"), text.replaceAll(/"([^"]+)"/g, "`$1`")];
}

/** The town's files make a command of each place, way, townsperson and gesture. Each such family has one row. */
function familyOf({ name, help, details }) {
  if (help === `Go to the ${name}`) return "Go there.";
  if (help === `Walk ${name}`) return "Walk that way.";
  if (help === `Talk to the ${name}`) return "Talk to them.";
  const note = details?.[0];
  return note?.startsWith("It counts as talk") ? `Make a gesture, alone or at a NAME. ${note}` : undefined;
}

function commandRows(commands) {
  return commands.flatMap((command) => {
    const family = familyOf(command);
    if (!family) return [commandRow(command)];
    const members = commands.filter((each) => familyOf(each) === family);
    return command === members[0] ? [[members.flatMap(namesOf).map(code).join(", "), family]] : [];
  });
}

function rangeOf(name) {
  const { options, minValue, maxValue } = rulesSchema.shape[name].unwrap();
  return options?.join(" or ") ?? `${minValue} to ${maxValue}`;
}

/** The figures with no default are the seven days' own demands, which share a sentence. */
function figureLines() {
  const days = RULE_NAMES.filter((name) => DEFAULT_RULES[name] === undefined);
  expect(days).toEqual(WEEKDAYS.map((day) => `${day.toLowerCase()}Dozens`));
  expect(days.map(rangeOf)).toEqual(days.map(() => rangeOf("weekdayDozens")));
  const rows = RULE_NAMES.filter((name) => !days.includes(name)).map((name) => [
    code(name),
    DEFAULT_RULES[name],
    rangeOf(name),
    rulesSchema.shape[name].description,
  ]);
  return [
    ...table(["Figure", "Default", "Range", "Meaning"], rows),
    "",
    `To give one day its own demand for eggs, in the same range, set any of ${days.map(code).join(", ")}.`,
  ];
}

test("the command reference matches the command table", async () => {
  const page = [
    "# Commands and figures",
    "",
    "Look up any command, or [figure](#figures). In the game, type `help COMMAND` or `rules`. `npm run docs` generates this page.",
    ...TOPICS.flatMap(({ title, commands }) => [
      "",
      `## ${title}`,
      "",
      ...(commands.every((command) => command.teacher) ? ["Only teachers can see or use these.", ""] : []),
      ...table(["Type", "To"], commandRows(commands)),
    ]),
    "",
    "## Figures",
    "",
    ...figureLines(),
    "",
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../docs/commands.md");
});

test("each command that is told elsewhere exists", () => {
  const forms = TOPICS.flatMap(({ commands }) => commands.map((command) => usageOf(command)[0]));
  expect(forms).toEqual(expect.arrayContaining(Object.keys(TOLD_IN)));
});

test("the JSON Schema matches the protocol's definitions", async () => {
  // As "input", objects stay open to more fields, which later releases may add.
  const part = (schema) => ({ ...z.toJSONSchema(schema, { io: "input" }), $schema: undefined });
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "A message of the zuckerville.v1.json protocol",
    anyOf: [{ $ref: "#/$defs/request" }, { $ref: "#/$defs/serverMessage" }],
    $defs: { request: part(requestSchema), serverMessage: part(serverMessageSchema) },
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../docs/protocol.schema.json");
});

test("no command is hidden by another of the same name", () => {
  const commands = TOPICS.flatMap((topic) => topic.commands);
  const forms = commands.flatMap((command) => namesOf(command).map((name) => (command.usage ? `${name} ...` : name)));
  expect(forms.filter((form, index) => forms.indexOf(form) !== index)).toEqual([]);
});
