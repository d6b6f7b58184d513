import stringWidth from "string-width";
import type { Status } from "../../shared/client/status.ts";
import { BAR_STYLES, type Paint } from "../../shared/colours.ts";
import type { Input } from "./display.ts";

type Piece = readonly [style: string, text: string];

const BAR_CELLS = 10;
const { text, quiet, clock, crop, alert } = BAR_STYLES;

function cropPieces({ growth, harvestGrowth }: NonNullable<Status["crop"]>, asBar: boolean): Piece[] {
  const full = Math.max(0, Math.floor((BAR_CELLS * growth) / harvestGrowth));
  const picture = "█".repeat(full) + "░".repeat(BAR_CELLS - full);
  return [
    [quiet, "crop "],
    [crop, asBar ? picture : `${growth}/${harvestGrowth}`],
  ];
}

/** The sections of the line. Each step of `squeeze` gives up a little more to save room. */
function sections(status: Status, trouble: string | undefined, squeeze: number): Piece[][] {
  const day = squeeze < 1 ? status.day : status.day.replace(/, (...).*/, squeeze < 4 ? " $1" : "");
  const time = squeeze < 3 ? status.clock : status.clock.replace("night in ", "");
  const purses = Object.entries(status.purses).flatMap(([name, purse]): Piece[] =>
    purse === null
      ? []
      : [
          [quiet, squeeze < 5 ? ` ${name} ` : ` ${name[0]}`],
          [text, purse],
        ],
  );
  return [
    [[text, day]],
    [trouble ? [alert, trouble] : [clock, status.asleep ? `asleep, ${time}` : time]],
    squeeze < 6 ? purses.map(([style, words], i): Piece => [style, i === 0 ? words.trimStart() : words]) : [],
    status.crop ? cropPieces(status.crop, squeeze < 2) : [],
  ].filter((section): section is Piece[] => section.length > 0);
}

function joined(parts: Piece[][]): Piece[] {
  return parts.flatMap((pieces, i): Piece[] => [[quiet, i === 0 ? " " : " │ "], ...pieces]);
}

/** The fullest status line that fits in `columns`. Undefined when there is nothing to tell. */
export function statusLine(
  { status, panels = [], alert: trouble }: Pick<Input, "status" | "panels" | "alert">,
  columns: number,
  paint: Paint,
): string | undefined {
  if (!status && !trouble) return undefined;
  const choices = [0, 1, 2, 3, 4, 5, 6].map((squeeze): Piece[][] =>
    status ? sections(status, trouble, squeeze) : [[[alert, trouble ?? ""]]],
  );
  const fits = (parts: Piece[][]) => joined(parts).reduce((sum, [, words]) => sum + stringWidth(words), 0) <= columns;
  const chosen = choices.find(fits) ?? choices.at(-1) ?? [];
  for (const first of panels.map(({ lines }) => lines[0])) {
    if (first && fits([...chosen, [[text, first]]])) chosen.push([[text, first]]);
  }
  let room = columns;
  let line = "";
  for (const [style, words] of joined(chosen)) {
    const shown = stringWidth(words) <= room ? words : words.slice(0, room);
    line += paint(style, shown);
    room -= stringWidth(shown);
  }
  return line + paint(text, " ".repeat(room));
}
