/** The status line, spread over the sky and three purses. */
import type { Status } from "../../../../shared/client/status.ts";
import type { Place, State } from "../../../../shared/protocol.ts";
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import { find, setShown, setText } from "../dom.ts";
import { showSky } from "../sky.ts";

const WHERE: Record<Place, { words: string; game?: string }> = {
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

export function showStatus(state: State | undefined, status: Status | undefined): void {
  setShown("purses", state !== undefined);
  setShown("preview", state === undefined);
  if (!state || !status) {
    setText("whereabouts", "");
    return showSky("", "", 0.3);
  }
  const where = WHERE[state.place];
  showSky(status.day, status.clock, status.dayGone);
  setText("whereabouts", `${state.name}, ${status.asleep ? "asleep " : ""}${where.words}`);
  for (const [game, purse] of Object.entries(status.purses)) {
    setText(`${game}-purse`, purse ?? "none");
    find(game, HTMLElement).classList.toggle("here", game === where.game);
  }
  setText("garden-stock", gardenStock(state.garden, status.crop));
  setText("farm-stock", farmStock(state.farm));
  setText("lawns-stock", `${counted(state.lawns.daysWorked, "day")} worked${state.lawns.won ? " · won" : ""}`);
  const crop = find("crop", HTMLProgressElement);
  crop.hidden = status.crop === null;
  crop.max = status.crop?.harvestGrowth ?? 1;
  crop.value = status.crop?.growth ?? 0;
}
