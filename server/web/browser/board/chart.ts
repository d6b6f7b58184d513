/** The leading farms' balances by day. Each line ends in its owner's name, so nobody has to match colours. */
import uPlot from "uplot";
import type { Board } from "../../../../shared/board.ts";
import { dollars } from "../../../../shared/money.ts";
import { find } from "../dom.ts";

type Farm = Board["chart"][number];

/** More lines than this cannot be told apart from the back of a room. */
const COLOURS = ["#b93a26", "#1d5a86", "#2f7330", "#a86a00", "#79397c", "#33261a"];
const LABEL_REMS = 8;

const holder = find("chart", HTMLElement);
const moneyTicks = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", notation: "compact" });
let farms: Farm[] = [];
let colours = new Map<string, string>();
let plot: uPlot | undefined;

/** A farm keeps its colour for as long as it stays on the chart. */
function shareOutColours(): void {
  colours = new Map([...colours].filter(([name]) => farms.some((farm) => farm.name === name)));
  const free = COLOURS.filter((colour) => ![...colours.values()].includes(colour));
  for (const { name } of farms) if (!colours.has(name)) colours.set(name, free.shift() ?? "black");
}

const lastOf = (figures: readonly number[]) => figures[figures.length - 1] ?? 0;

function describe({ name, days, balancesCents }: Farm): string {
  const peak = Math.max(...balancesCents);
  const peakDay = days[balancesCents.indexOf(peak)];
  const last = dollars(lastOf(balancesCents));
  return `${name}: ${last} on day ${lastOf(days)}, highest ${dollars(peak)} on day ${peakDay}.`;
}

function drawNames(chart: uPlot, rem: number, font: string): void {
  const { ctx: pen, bbox: box } = chart;
  const unit = rem * devicePixelRatio;
  const gap = 1.7 * unit;
  const ends = farms
    .map(({ name, days, balancesCents }) => ({
      name,
      x: chart.valToPos(lastOf(days), "x", true),
      y: chart.valToPos(lastOf(balancesCents) / 100, "y", true),
    }))
    .sort((a, b) => a.y - b.y);
  const left = box.left + box.width + unit;
  let above = -Infinity;
  pen.save();
  pen.font = `bold ${1.3 * unit}px ${font}`;
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  pen.lineWidth = 0.08 * unit;
  pen.setLineDash([0.1 * unit, 0.25 * unit]);
  for (const [index, { name, x, y }] of ends.entries()) {
    // Each name goes below the one before it, and leaves room for those still to come.
    const lowest = box.top + box.height - (ends.length - 1 - index) * gap;
    above = Math.min(Math.max(y, above + gap), lowest);
    pen.fillStyle = pen.strokeStyle = colours.get(name) ?? "black";
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(left - 0.2 * unit, above);
    pen.stroke();
    pen.beginPath();
    pen.arc(x, y, 0.3 * unit, 0, 2 * Math.PI);
    pen.fill();
    const letters = Array.from(name);
    let label = name;
    while (pen.measureText(label).width > (LABEL_REMS - 1) * unit && letters.pop()) {
      label = `${letters.join("")}…`;
    }
    pen.fillText(label, left, above);
  }
  pen.restore();
}

function draw(): void {
  plot?.destroy();
  plot = undefined;
  if (farms.length === 0 || holder.clientWidth === 0) return;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { fontFamily } = getComputedStyle(holder);
  const axis = { font: `${Math.round(1.3 * rem)}px ${fontFamily}`, stroke: "#6b5943", ticks: { show: false } };
  // The leader is drawn last, and so on top.
  const layers = [...farms].reverse();
  const options: uPlot.Options = {
    width: holder.clientWidth,
    height: holder.clientHeight,
    padding: [rem, LABEL_REMS * rem, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: (_, first, last) => [Math.max(first, 1), Math.max(last, first + 2)] },
      y: { range: (_, least, most) => [Math.min(least, 0), Math.max(most * 1.05, 1)] },
    },
    axes: [
      { ...axis, size: 2.2 * rem, space: 3.5 * rem, incrs: [1, 2, 5, 10, 20, 50, 100, 500], grid: { show: false } },
      {
        ...axis,
        size: 4.2 * rem,
        space: 4 * rem,
        grid: { stroke: "#ddcca5", width: 1 },
        values: (_, ticks) => ticks.map((tick) => moneyTicks.format(tick)),
      },
    ],
    series: [
      {},
      ...layers.map(({ name }) => ({
        stroke: colours.get(name),
        width: 0.2 * rem,
        spanGaps: true,
        points: { show: false },
      })),
    ],
    hooks: { draw: [(chart) => drawNames(chart, rem, fontFamily)] },
  };
  const data = uPlot.join(layers.map((farm) => [farm.days, farm.balancesCents.map((cents) => cents / 100)]));
  plot = new uPlot(options, data, holder);
}

export function showChart(chart: readonly Farm[]): void {
  const leading = chart.filter((farm) => farm.days.length > 0).slice(0, COLOURS.length);
  // Balances change once a night, and the board many times a day.
  if (JSON.stringify(leading) === JSON.stringify(farms)) return;
  farms = leading;
  shareOutColours();
  holder.setAttribute("aria-label", `A line chart of closing balances. ${farms.map(describe).join(" ")}`);
  draw();
}

new ResizeObserver(draw).observe(holder);
