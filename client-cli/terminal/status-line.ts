import type { Status } from "../../shared/client/status.ts";
import { BAR_STYLES, type Paint } from "./colours.ts";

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
  status: Status | undefined,
  trouble: string | undefined,
  columns: number,
  paint: Paint,
): string | undefined {
  if (!status && !trouble) return undefined;
  const choices = [0, 1, 2, 3, 4, 5, 6].map((squeeze) =>
    joined(status ? sections(status, trouble, squeeze) : [[[alert, trouble ?? ""]]]),
  );
  const fits = (pieces: Piece[]) => pieces.reduce((sum, [, words]) => sum + words.length, 0) <= columns;
  let room = columns;
  let line = "";
  for (const [style, words] of choices.find(fits) ?? choices.at(-1) ?? []) {
    line += paint(style, words.slice(0, room));
    room = Math.max(0, room - words.length);
  }
  return line + paint(text, " ".repeat(room));
}
