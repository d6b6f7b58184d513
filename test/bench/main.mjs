/** The benchmark. This process makes the load; the report goes to stdout, and progress to stderr. */
import { options } from "./options.mjs";
import { building } from "./parts/building.mjs";
import { closed } from "./parts/closed.mjs";
import { deeds } from "./parts/deeds.mjs";
import { lecture } from "./parts/lecture.mjs";
import { marking } from "./parts/marking.mjs";
import { memory } from "./parts/memory.mjs";
import { nightfall } from "./parts/nightfall.mjs";
import { nuisance } from "./parts/nuisance.mjs";
import { scale } from "./parts/scale.mjs";
import { school } from "./parts/school.mjs";
import { town } from "./parts/town.mjs";
import { workshop } from "./parts/workshop.mjs";
import { machineSection } from "./report/machine.mjs";
import { ratiosSection } from "./report/ratios.mjs";
import { chooseTargets } from "./targets/index.mjs";

const PARTS = { closed, nightfall, memory, town, deeds, school, scale, nuisance, marking, workshop, lecture, building };
/** The other parts use commands and files that an earlier commit may lack. */
const COMPARED = ["closed", "nightfall", "memory"];

const { targets, skipped } = chooseTargets();
console.log(machineSection(targets, skipped));

/** Most of a quick run goes on starting servers, so it tries the second store in the closed loop alone. */
function targetsFor(part) {
  const store = targets.find(({ saves }) => saves)?.kind;
  return targets
    .filter(({ saves, kind }) => !options.quick || part === "closed" || !saves || kind === store)
    .filter(({ earlier }) => !earlier || COMPARED.includes(part));
}

const results = {};
for (const name of options.only) {
  const startMs = performance.now();
  const { section, cases } = await PARTS[name](targetsFor(name));
  results[name] = cases;
  console.log(section);
  console.error(`${name} took ${Math.round((performance.now() - startMs) / 1000)} s.`);
}

if (options.quick) console.log("Every reply and every stored total was right.");
else console.log(ratiosSection(results));
