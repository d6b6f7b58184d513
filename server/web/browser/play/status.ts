/** The status line, spread over the sky and a panel for each game. */
import { isOpen, type Status } from "../../../../shared/client/status.ts";
import type { Landmark, State } from "../../../../shared/protocol.ts";
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import { element, find, redraw, setShown, setText } from "../dom.ts";
import { showSky, showWorks } from "../sky.ts";

const WHERE: Record<Landmark, { words: string; game?: string }> = {
  square: { words: "in the square" },
  garden: { words: "in the garden", game: "garden" },
  coop: { words: "at the coop", game: "farm" },
  market: { words: "at the market", game: "farm" },
  lawns: { words: "on the lawns", game: "lawns" },
};

function gardenStock({ seeds, planted, flowers }: State["garden"], crop: Status["crop"]): string {
  const plot = crop ? `${planted} growing${crop.fertilized ? ", fertilized" : ""}` : "The plot is bare.";
  return `${counted(seeds, "seed")} · ${counted(flowers, "flower")}\n${plot}`;
}

function farmStock(farm: State["farm"]): string {
  if (!farm) return "No farm, no rent.\nTo change both: farm start";
  const flock = `${counted(farm.chickens, "chicken")} · ${counted(farm.eggs, "egg")}`;
  return `${flock}\n${counted(farm.grubs, "grub")} · rent ${dollars(farm.rentCents)}`;
}

function whereabouts({ name, place, room, asleep }: State): string {
  // Only the first five places are known here well enough to be put in a sentence.
  if (room && room !== place) return `${name}${asleep ? ", asleep" : ""} · ${room}`;
  return `${name}, ${asleep ? "asleep " : ""}${WHERE[place].words}`;
}

/** The games that this page does not know come as lines of text. */
function showOtherGames(panels: NonNullable<State["panels"]>): void {
  const sections = panels.map(({ name, lines }) =>
    element("section", "other", element("h2", "", name), element("p", "stock", lines.join("\n"))),
  );
  redraw(find("other-games"), sections);
}

export function showStatus(state: State | undefined, status: Status | undefined): void {
  setShown("purses", state !== undefined);
  setShown("preview", state === undefined);
  showOtherGames(state?.panels ?? []);
  showWorks(state?.works);
  if (!state || !status) {
    for (const game of ["garden", "farm", "lawns"])
      for (const part of ["purse", "stock"]) setText(`${game}-${part}`, "");
    setText("whereabouts", "");
    return showSky("", "", 0.3);
  }
  showSky(status.day, status.clock, status.dayGone);
  setText("whereabouts", whereabouts(state));
  for (const [game, purse] of Object.entries(status.purses)) {
    setShown(game, isOpen(state, game));
    setText(`${game}-purse`, purse ?? "none");
    find(game).classList.toggle("here", game === WHERE[state.place].game);
  }
  setText("garden-stock", gardenStock(state.garden, status.crop));
  setText("farm-stock", farmStock(state.farm));
  setText("lawns-stock", `${counted(state.lawns.daysWorked, "day")} worked${state.lawns.won ? " · won" : ""}`);
  const crop = find("crop", HTMLProgressElement);
  crop.hidden = status.crop === null;
  crop.max = status.crop?.harvestGrowth ?? 1;
  crop.value = status.crop?.growth ?? 0;
}
