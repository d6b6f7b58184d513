/** The days of a try: a chart of them all, and a slider that reads one. */
import { dollars } from "../../../../shared/money.ts";
import type { TriedDay } from "../../../../shared/protocol.ts";
import { button, element, setPressed } from "../dom.ts";

interface Measure {
  readonly name: string;
  readonly game: string;
  of(day: TriedDay): number;
  written(amount: number): string;
}

const BALANCE: Measure = { name: "Balance", game: "farm", of: ({ farm }) => farm?.balanceCents ?? 0, written: dollars };
const MEASURES: readonly Measure[] = [
  BALANCE,
  { name: "Chickens", game: "farm", of: ({ farm }) => farm?.chickens ?? 0, written: String },
  { name: "Lawn cash", game: "lawns", of: ({ lawns }) => lawns.cashCents, written: dollars },
  { name: "Flowers", game: "garden", of: ({ garden }) => garden.flowers, written: String },
];

export function daysView(days: readonly TriedDay[]): HTMLElement {
  const changing = MEASURES.filter((each) => new Set(days.map((day) => each.of(day))).size > 1);
  const measures = changing.length > 0 ? changing : MEASURES.filter((each) => days.some((day) => each.of(day) > 0));
  let measure = measures[0] ?? BALANCE;

  const slider = element("input", "");
  Object.assign(slider, { type: "range", min: 0, max: days.length - 1, value: days.length - 1 });
  slider.setAttribute("aria-label", "Day");
  const bars = days.map((_, i) => {
    const bar = element("div", "");
    bar.addEventListener("click", () => {
      slider.valueAsNumber = i;
      draw();
    });
    return bar;
  });
  const [chart, figure, reading] = [element("div", "", ...bars), element("b", ""), element("div", "reading")];
  chart.setAttribute("role", "img");
  const choices = measures.map((each) =>
    button(each.name, "", () => {
      measure = each;
      draw();
    }),
  );

  function draw(): void {
    const day = days[slider.valueAsNumber];
    if (!day) return;
    const amounts = days.map((each) => measure.of(each));
    const most = Math.max(1, ...amounts);
    for (const [i, bar] of bars.entries()) {
      bar.style.setProperty("--share", String((amounts[i] ?? 0) / most));
      bar.className = days[i] === day ? "chosen" : "";
    }
    for (const [i, choice] of choices.entries()) setPressed(choice, measures[i] === measure);
    chart.className = `bars ${measure.game}`;
    chart.setAttribute(
      "aria-label",
      `${measure.name} by day: ${amounts.map((each) => measure.written(each)).join(", ")}`,
    );
    figure.textContent = measure.written(measure.of(day));
    const date = `Day ${day.day}, ${day.weekday}`;
    slider.setAttribute("aria-valuetext", [`${date}. ${day.did}`, ...day.printed].join(" "));
    const printed = day.printed.length > 0 ? element("pre", "printed", day.printed.join("\n")) : "";
    reading.replaceChildren(element("p", "", element("b", "", `${date}. `), day.did), printed);
  }

  slider.addEventListener("input", draw);
  draw();
  const plot = [element("div", "measures", ...choices, figure), chart, slider];
  return element("div", "days", days.length > 1 ? element("div", "", ...plot) : "", reading);
}
