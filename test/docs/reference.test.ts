/** These two pages are generated. When one is stale, `npm run docs` writes it again. */
import { expect, test } from "vitest";
import { z } from "zod";
import { usageOf } from "../../server/world/core/line/vocabulary.ts";
import { namesOf } from "../../server/world/core/line/vocabulary.ts";
import { requestSchema, serverMessageSchema } from "../../shared/protocol.ts";
import { DEFAULT_RULES, RULE_NAMES, rulesSchema } from "../../shared/rules.ts";
import { TOPICS } from "../support/town.ts";

const code = (text) => `\`${text}\``;
const table = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ").replaceAll(/(?<! )\|/g, "\\|")} |`);

function commandRow(command) {
  const aliases = command.aliases ? [`Also ${command.aliases.map(code).join(", ")}.`] : [];
  const text = [`${command.help}.`, ...(command.details ?? []), ...aliases].join("<br>");
  return [usageOf(command).map(code).join("<br>"), text.replaceAll(/"([^"]+)"/g, "`$1`")];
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

function figureRow(name) {
  const figure = rulesSchema.shape[name];
  const { options, minValue, maxValue } = figure.unwrap();
  return [
    code(name),
    DEFAULT_RULES[name] ?? "not set",
    options?.join(" or ") ?? `${minValue} to ${maxValue}`,
    figure.description,
  ];
}

test("the command reference matches the command table", async () => {
  const page = [
    "# Commands and figures",
    "",
    "`npm run docs` generates this page from the command table and the rules. In the game, type `help` or `rules`.",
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
    ...table(["Figure", "Default", "Range", "Meaning"], RULE_NAMES.map(figureRow)),
    "",
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../docs/commands.md");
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
