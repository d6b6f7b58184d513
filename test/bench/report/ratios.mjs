/** Zuckerville on Redis beside each other server in the same run. Ratios carry from machine to machine, and times do not. */
import { medianOf } from "../statistics.mjs";
import { figure, section, table } from "./markdown.mjs";

/** Each is a part, the figure that it compares, and its title. */
const MEASURES = [
  ["closed", "perSecond", "Commands a second"],
  ["closed", "p99Ms", "p99 reply"],
  ["nightfall", "ms", "Nightfall"],
  ["memory", "heapKiB", "Memory for an idle player"],
];

const isOurs = ({ target }) => target.kind === "redis" && !target.earlier;

function rowsOf(cases, name, title) {
  return cases.filter(isOurs).flatMap((ours) =>
    cases
      .filter((other) => !isOurs(other) && other.size === ours.size)
      .map((other) => {
        const ratio = `${figure(medianOf(ours, name) / medianOf(other, name))} ×`;
        const isLimited = [ours, other].some(({ runs }) => runs.some((run) => run.generatorIsLimit));
        return [
          ours.size ? `${title}, ${figure(ours.size)} players` : title,
          other.target.label,
          isLimited ? `${ratio} (the generator limited a run)` : ratio,
        ];
      }),
  );
}

export function ratiosSection(results) {
  const rows = MEASURES.flatMap(([part, name, title]) =>
    rowsOf(results[part]?.filter(({ protocol }) => protocol !== "json") ?? [], name, title),
  );
  return rows.length > 0 ? section("Ratios", table(["Zuckerville on Redis", "Against", "Ratio"], rows)) : "";
}
