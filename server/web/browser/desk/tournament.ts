/** The Tournament card: holding one, putting it on the board, and each entrant's worst season. */
import type { Desk } from "../../../../shared/desk.ts";
import { counted, listed } from "../../../../shared/text.ts";
import { button, element, find, onPress, onSubmit, setShown, setText } from "../dom.ts";
import { act, ask } from "./commands.ts";
import { scrollable, scrollingTable, setOptions } from "./controls.ts";
import { showDialog } from "./dialog.ts";
import { seen } from "./seen.ts";

const job = find("tournament-job", HTMLSelectElement);

function noteOn({ job: held, playing, standings, leftOut }: Desk["tournament"]): string {
  if (held === "") return "Everybody's best submission races on the board. No mark changes.";
  if (playing) return `${playing.heading}.`;
  const failed = leftOut.length > 0 ? ` The town could not play ${listed(leftOut)}.` : "";
  return `The last was of ${held}, with ${counted(standings.length, "entrant")}.${failed}`;
}

export function showTournament({ tournament }: Desk): void {
  const { jobs, job: held, playing, isShown } = tournament;
  setOptions(job, jobs.map((name) => [name, name] as const).reverse());
  setText("tournament-note", noteOn(tournament));
  setShown("tournament-progress", playing !== null);
  find("tournament-progress", HTMLProgressElement).value = playing?.progress ?? 0;
  setShown("tournament-after", held !== "" && !playing);
  setShown("tournament-off", isShown);
}

async function showWorst(name: string): Promise<void> {
  const lines = await ask(`tournament worst ${name}`);
  if (!lines) return;
  const text = scrollable(element("pre", "", lines.join("\n")));
  await showDialog(`${name}'s worst season`, [button("Back to the entrants", "link", showEntrants), text]);
}

function showEntrants(): void {
  const rows = (seen.desk.tournament?.standings ?? []).map(({ rank, name, points }) => [
    String(rank),
    button(name, "link", () => showWorst(name)),
    String(points),
  ]);
  void showDialog("The entrants", [
    "Press a name for their worst season.",
    scrollingTable(["Place", "Player", "Points"], rows),
  ]);
}

onSubmit(find("hold", HTMLFormElement), () => act(`tournament ${job.value}`, { yes: "Replace it" }));
onPress("tournament-race", () => act("tournament race"));
onPress("tournament-podium", () => act("tournament podium"));
onPress("tournament-off", () => act("board latest"));
onPress("tournament-entrants", showEntrants);
