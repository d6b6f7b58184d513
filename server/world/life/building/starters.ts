/** What a new home.yaml, town.yaml or script starts as. */
import { VISIT_PARTS } from "../../../../shared/workshop/names.ts";
import type { WorldReader } from "../../core/module.ts";
import { fileNames, jobsOf } from "../../commons/jobs/work.ts";
import { bareDescription } from "../homes/home.ts";
import { HOMES } from "../homes/records.ts";
import { builtHome } from "./houses.ts";
import { scriptsBy } from "./put-up.ts";
import { HOME_FILE, TOWN_FILE } from "./records.ts";
import { scalar } from "./splice.ts";

export const homeStarter = (
  description: string,
) => `# Your home. Saving this changes it at once. For an example, type: help home.yaml
places:
  home:
    description: ${scalar(description)}
`;

const TOWN = `# This adds to the town itself, for everybody. For an example, type: help home.yaml
places:
`;

const PYTHON = `# visit has ${VISIT_PARTS}.
def on(visit):
    visit.memory["times"] = visit.memory.get("times", 0) + 1
    visit.say(f"{visit.player}, you {visit.verb} me. That makes {visit.memory['times']}.")
`;

const JAVASCRIPT = `// visit has ${VISIT_PARTS}.
function on(visit) {
  visit.memory.times = (visit.memory.times ?? 0) + 1;
  visit.say(\`\${visit.player}, you \${visit.verb} me. That makes \${visit.memory.times}.\`);
}
`;

export const EXAMPLE = `places:
  home:
    description: A hall, with a lever on the wall.
    exits:
      north: { to: vault, key: brass key }
    things:
      lever:
        description: It wants pulling.
        verbs:
          pull: { say: A key drops out., give: brass key }
  vault:
    description: Empty, but very secure.
items:
  brass key: { description: Small and warm. }`;

export function starterOf(reader: WorldReader, id: number, name: string): string | undefined {
  const lower = name.toLowerCase();
  if (lower === HOME_FILE) return homeStarter(HOMES.of(reader, id).description || bareDescription(id));
  if (lower === TOWN_FILE) return TOWN;
  // A job has a starter of its own.
  if (jobsOf(reader.blueprint).some((job) => fileNames(job).includes(lower))) return undefined;
  const example = reader.blueprint.town.examples.get(lower);
  if (example) return example;
  const scripts = [builtHome(reader, id)?.town, reader.blueprint.town].flatMap((town) => scriptsBy(id, town));
  if (!scripts.some(({ file }) => file.toLowerCase() === lower)) return undefined;
  return lower.endsWith(".py") ? PYTHON : JAVASCRIPT;
}
