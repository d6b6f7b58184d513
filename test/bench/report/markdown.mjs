import { median } from "../statistics.mjs";

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const SMALL = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** A figure that does not apply, or was not measured, is NaN and shows as a dash. */
export function figure(value) {
  if (!Number.isFinite(value)) return "–";
  return (Math.abs(value) >= 100 ? WHOLE : SMALL).format(value);
}

/** The median of one figure over some runs, then its lowest and highest. */
export function spread(runs, name) {
  const values = runs.map((run) => run[name]);
  const middle = median(values);
  if (values.length === 1 || !Number.isFinite(middle)) return figure(middle);
  return `${figure(middle)} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

export const CPU_HEADINGS = ["Server CPU", "Generator CPU"];

export function cpuCells(runs) {
  const percent = (name) => `${Math.round(100 * median(runs.map((run) => run[name])))}%`;
  const limited = runs.filter((run) => run.generatorIsLimit).length;
  const flag = limited > 0 ? `, **the limit in ${limited} of ${runs.length}**` : "";
  return [percent("serverShare"), percent("generatorShare") + flag];
}

/** Padded, so that it also reads well in a terminal. */
export function table(headings, rows) {
  const body = rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell : figure(cell))));
  const widths = headings.map((_, i) => Math.max(3, ...[headings, ...body].map((row) => row[i].length)));
  const rule = widths.map((width) => "-".repeat(width));
  const line = (row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
  return [headings, rule, ...body].map(line).join("\n");
}

export function section(title, ...paragraphs) {
  return `${[`## ${title}`, ...paragraphs].join("\n\n")}\n`;
}
