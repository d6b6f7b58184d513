/**
 * The leading farms' balances by day. Each line ends in a shape that also stands before its owner's name, so nobody
 * has to match colours.
 * After a round, par joins them, and the rest of the class is drawn faintly behind.
 */
import uPlot from "uplot";
import type { Board, Curve } from "../../../../shared/board.ts";
import { dollars } from "../../../../shared/money.ts";
import { find, setText } from "../dom.ts";

type Farm = Board["chart"][number];

/** More lines than this cannot be told apart from the back of a room. */
const COLOURS = ["#b93a26", "#1d5a86", "#2f7330", "#a86a00", "#79397c", "#0b6b6b"];
const SHAPES = ["●", "■", "▲", "◆", "▼", "✚"];
const LABEL_REMS = 10.5;
const PODIUM = 3;
/** No player's name has a space in it. */
const PAR = "Par ";
const PAR_COLOUR = "#33261a";

const holder = find("chart");
const moneyTicks = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", notation: "compact" });
let farms: Farm[] = [];
let crowd: Curve[] = [];
let colours = new Map<string, string>();
let plot: uPlot | undefined;

/** A farm keeps its colour for as long as it stays on the chart. */
function shareOutColours(): void {
  colours = new Map([...colours].filter(([name]) => farms.some((farm) => farm.name === name)));
  const free = COLOURS.filter((colour) => ![...colours.values()].includes(colour));
  for (const { name } of farms)
    if (!colours.has(name)) colours.set(name, name === PAR ? PAR_COLOUR : (free.shift() ?? "black"));
}

const lastOf = (figures: readonly number[]) => figures[figures.length - 1] ?? 0;

function describe({ name, days, balancesCents }: Farm): string {
  const peak = Math.max(...balancesCents);
  const peakDay = days[balancesCents.indexOf(peak)];
  const last = dollars(lastOf(balancesCents));
  return `${name.trim()}: ${last} on day ${lastOf(days)}, highest ${dollars(peak)} on day ${peakDay}.`;
}

/** A long name takes two lines, since its last letter may be all that tells it from another. */
function drawName(pen: CanvasRenderingContext2D, name: string, x: number, y: number, unit: number, font: string): void {
  const room = (LABEL_REMS - 2.7) * unit;
  pen.font = `bold ${1.3 * unit}px ${font}`;
  if (pen.measureText(name).width <= 1.1 * room) return pen.fillText(name, x, y, room);
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const half = Math.ceil(letters.length / 2);
  const afterHyphen = letters.findIndex((letter, i) => letter === "-" && Math.abs(i - half) <= 3) + 1;
  pen.font = `bold ${1.1 * unit}px ${font}`;
  pen.fillText(letters.slice(0, afterHyphen || half).join(""), x, y - 0.52 * unit, room);
  pen.fillText(letters.slice(afterHyphen || half).join(""), x, y + 0.52 * unit, room);
}

function drawNames(chart: uPlot, rem: number, font: string): void {
  const { ctx: pen, bbox: box } = chart;
  const unit = rem * devicePixelRatio;
  const gap = 2.4 * unit;
  const ends = farms
    .map(({ name, days, balancesCents }) => ({
      name,
      x: chart.valToPos(lastOf(days), "x", true),
      y: chart.valToPos(lastOf(balancesCents) / 100, "y", true),
    }))
    .sort((a, b) => a.y - b.y);
  const left = box.left + box.width + 1.8 * unit;
  let above = -Infinity;
  pen.save();
  pen.textBaseline = "middle";
  for (const [index, { name, x, y }] of ends.entries()) {
    // Each name goes below the one before it, and leaves room for those still to come.
    const lowest = box.top + box.height - (ends.length - 1 - index) * gap;
    above = Math.min(Math.max(y, above + gap), lowest);
    const colour = colours.get(name) ?? PAR_COLOUR;
    const shape = SHAPES[COLOURS.indexOf(colour)] ?? "★";
    pen.fillStyle = colour;
    pen.font = `${1.2 * unit}px ${font}`;
    pen.textAlign = "center";
    pen.fillText(shape, x, y);
    pen.fillText(shape, left, above);
    pen.textAlign = "left";
    drawName(pen, name, left + 0.9 * unit, above, unit, font);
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
      ...crowd.map(() => ({
        stroke: crowd.length > 60 ? "#6b594326" : "#6b594350",
        width: 0.1 * rem,
        spanGaps: true,
        points: { show: false },
      })),
      ...layers.map(({ name }) => ({
        stroke: colours.get(name),
        width: (name === PAR ? 0.35 : 0.2) * rem,
        dash: name === PAR ? [0.8 * rem * devicePixelRatio, 0.4 * rem * devicePixelRatio] : [],
        spanGaps: true,
        points: { show: false },
      })),
    ],
    hooks: { draw: [(chart) => drawNames(chart, rem, fontFamily)] },
  };
  const data = uPlot.join(
    [...crowd, ...layers].map((farm) => [farm.days, farm.balancesCents.map((cents) => cents / 100)]),
  );
  plot = new uPlot(options, data, holder);
}

export function showChart({ chart, finale }: Board): void {
  const par = finale?.days.map(({ parCents }) => parCents) ?? [];
  const leading = chart.filter((farm) => farm.days.length > 0).slice(0, finale ? PODIUM : COLOURS.length);
  const named =
    par.length > 0 ? [{ name: PAR, days: par.map((_, i) => i + 1), balancesCents: par }, ...leading] : leading;
  const others = finale?.curves.filter(({ days }) => days.length > 0) ?? [];
  setText(
    "chart-title",
    par.length > 0 ? "The class against par" : finale ? "The class, by day" : "Farm balances, by day",
  );
  setText("par-line", finale?.parLine ?? "");
  // Balances change once a night, and the board many times a day.
  if (JSON.stringify([named, others]) === JSON.stringify([farms, crowd])) return;
  [farms, crowd] = [named, others];
  shareOutColours();
  holder.setAttribute("aria-label", `A line chart of closing balances. ${farms.map(describe).join(" ")}`);
  draw();
}

new ResizeObserver(draw).observe(holder);
