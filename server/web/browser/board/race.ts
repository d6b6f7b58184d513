/** A tournament: a hen for each program, running for its points. The server sends each moment, and the styles glide between them. */
import type { Race, Runner } from "../../../../shared/board.ts";
import { counted } from "../../../../shared/text.ts";
import { element, find, setShown, setText } from "../dom.ts";
import { podiumSteps } from "./finale.ts";
import { fitNames } from "./names.ts";

/** The rest run as a pack with no names, so that nobody is shown to come last in a full class. */
const LANES = 12;
const FEWEST_ROWS = 6;
const CONFETTI = 60;

const track = find("track");
const hens = new Map<string, ReturnType<typeof newHen>>();
let shownWinners = "";

/** The same name always gets the same number. */
function luckOf(name: string): number {
  return Array.from(name).reduce((sum, letter) => (sum * 131 + (letter.codePointAt(0) ?? 0)) % 997, 7);
}

function newHen(name: string) {
  const [rank, points, mishap] = [element("b", "rank"), element("span", "points"), element("span", "mishap")];
  const course = element("div", "course", element("div", "trail", element("i", "hen"), mishap));
  const lane = element("li", "", rank, element("bdi", "name", name), course, points);
  lane.style.setProperty("--hue", String((luckOf(name) * 47) % 360));
  lane.style.setProperty("--luck", String((luckOf(name) % 10) / 10));
  return { lane, rank, points, mishap };
}

function place(runner: Runner, row: number, isInPack: boolean): void {
  const hen = hens.get(runner.name) ?? newHen(runner.name);
  hens.set(runner.name, hen);
  const { lane, rank, points, mishap } = hen;
  if (!lane.parentNode) find("runners").append(lane);
  lane.style.setProperty("--row", String(row));
  lane.style.setProperty("--along", String(runner.along));
  lane.classList.toggle("in-pack", isInPack);
  lane.classList.toggle("leads", runner.rank === 1 && runner.points > 0);
  lane.classList.toggle("down", runner.mishap !== undefined);
  rank.textContent = runner.points > 0 ? String(runner.rank) : "";
  points.textContent = String(runner.points);
  mishap.textContent = runner.mishap ?? "";
}

function showTrack({ runners, entrants }: Pick<Race, "runners" | "entrants">): void {
  const [names, before] = [new Set(runners.map(({ name }) => name)), [...hens.keys()].join()];
  for (const [name, { lane }] of hens) {
    if (names.has(name)) continue;
    lane.remove();
    hens.delete(name);
  }
  const hasPack = runners.length > LANES;
  track.style.setProperty("--rows", String(hasPack ? LANES + 1.6 : Math.max(FEWEST_ROWS, runners.length)));
  runners.forEach((runner, i) => place(runner, Math.min(i, LANES), i >= LANES));
  setText("pack", hasPack ? `and ${entrants - LANES} more` : "");
  if (before !== [...hens.keys()].join()) fitNames();
}

function confetti(): HTMLElement[] {
  return Array.from({ length: CONFETTI }, () => {
    const scrap = element("i", "confetti");
    for (const name of ["--across", "--luck", "--tint"]) scrap.style.setProperty(name, String(Math.random()));
    return scrap;
  });
}

function showWinners(runners: readonly Runner[], fullPoints: number): void {
  if (JSON.stringify(runners) === shownWinners) return;
  shownWinners = JSON.stringify(runners);
  const rows = runners.map(({ rank, name, points }) => ({
    rank,
    name,
    score: counted(points, "point"),
    detail: `of ${fullPoints}`,
  }));
  const podium = find("race-podium");
  podium.replaceChildren(...podiumSteps(rows));
  find("stage").replaceChildren(podium, ...(rows.length > 0 ? confetti() : []));
  const next = runners
    .slice(0, LANES)
    .map(({ rank, name, points }) =>
      element(
        "li",
        "",
        element("b", "rank", String(rank)),
        element("bdi", "name", name),
        element("span", "points", String(points)),
      ),
    );
  find("places").replaceChildren(...next);
  fitNames();
}

/** With no race, it leaves no name behind in the page. */
export function showRace(race: Race | undefined): void {
  const isOver = race?.stage === "podium";
  setShown("race", race !== undefined);
  setShown("track", !isOver);
  setShown("winners", isOver);
  find("race").dataset.stage = race?.stage ?? "";
  setText("race-title", race ? `The ${race.job} tournament` : "");
  setText("race-heading", race?.heading ?? "");
  setText("race-remark", race?.remark ?? "");
  find("race-progress", HTMLProgressElement).value = race?.progress ?? 0;
  showTrack(race && !isOver ? race : { runners: [], entrants: 0 });
  showWinners(isOver ? race.runners : [], race?.fullPoints ?? 0);
}
