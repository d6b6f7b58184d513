/** The Lesson card: planning a round, and the clock. */
import type { Desk } from "../../../../shared/desk.ts";
import { capitalized, counted } from "../../../../shared/text.ts";
import { find, onPress, onSubmit, setShown, setText } from "../dom.ts";
import { act, ask } from "./commands.ts";
import { follow, setOptions } from "./controls.ts";
import { showDialog } from "./dialog.ts";
import { seen } from "./seen.ts";

const NO_TIMER = "No timer: a day ends when everybody has slept.";

const [game, preset] = [find("game", HTMLSelectElement), find("preset", HTMLSelectElement)];
const days = find("days", HTMLInputElement);
const [planSeconds, seconds] = [find("plan-seconds", HTMLInputElement), find("seconds", HTMLInputElement)];

function duration(totalSeconds: number): string {
  if (totalSeconds < 90) return counted(Math.round(totalSeconds), "second");
  return counted(Math.round(totalSeconds / 30) / 2, "minute");
}

function paceLine({ valueAsNumber }: HTMLInputElement): string {
  return valueAsNumber === 0 ? "pace 0" : `pace ${valueAsNumber}s`;
}

function showPlan(): void {
  const { choices } = seen.desk;
  const chosen = choices?.games.find(({ name }) => name === game.value);
  preset.disabled = chosen?.takesPresets === false;
  if (preset.disabled) preset.selectedIndex = 0;
  const described = preset.disabled ? chosen : choices?.presets.find(({ name }) => name === preset.value);
  const advice = preset.value === "classic" && !preset.disabled ? " For a round that counts, choose Weather." : "";
  setText("blurb", `${described?.description ?? ""}${advice}`);
  const total = days.valueAsNumber * planSeconds.valueAsNumber;
  setText("length", total > 0 ? `Takes ${duration(total)}` : planSeconds.value === "0" ? "No timer" : "");
}

function showRace({ calendar: { round, day, clock }, town }: Desk): void {
  if (!round) return;
  setText("terms", `Round ${round.number}: ${counted(round.days, "day")}, ${round.preset} rules`);
  const ticksLeft = (round.days - day) * clock.dayTicks + clock.ticksLeft;
  const progress = find("progress", HTMLProgressElement);
  progress.max = round.days * clock.dayTicks;
  progress.value = progress.max - ticksLeft;
  const left = clock.tickMs === 0 ? NO_TIMER : `About ${duration((ticksLeft * clock.tickMs) / 1000)} to go.`;
  setText("left", town.waiting ? "Everybody is on the starting line. Press Go when they are ready." : left);
}

export function showLesson(desk: Desk): void {
  const { calendar, town, choices } = desk;
  const { clock, round } = calendar;
  setOptions(game, [...choices.games.map(({ name }) => [name, capitalized(name)] as const), ["", "All games"]]);
  setOptions(
    preset,
    choices.presets.map(({ name }) => [name, capitalized(name)]),
  );
  for (const field of [planSeconds, seconds])
    follow(field, String(Math.round((clock.tickMs * clock.dayTicks) / 100) / 10));
  setShown("plan", !round);
  setShown("race", Boolean(round));
  // Hiding it would slide another button under a finger that was on its way.
  find("end", HTMLButtonElement).disabled = !round;
  setText("pause", town.waiting ? "Go" : clock.paused ? "Resume" : "Pause");
  find("pause").classList.toggle("main", clock.paused);
  showPlan();
  showRace(desk);
}

async function start(): Promise<void> {
  const pace = planSeconds.value === planSeconds.dataset.followed ? undefined : paceLine(planSeconds);
  const length = planSeconds.valueAsNumber;
  const planned = length === 0 ? NO_TIMER : `A day lasts ${counted(length, "second")}.`;
  const reword = (line: string) => (pace && /^(A day lasts|There is no timer)/.test(line) ? planned : line);
  if (!(await act(`round start ${days.valueAsNumber} ${game.value} ${preset.value}`, { yes: "Start", reword }))) return;
  // The pace waits for the yes, so that Cancel changes nothing. The round in turn waits for Go.
  if (pace) await ask(pace);
  find("pause").focus();
}

async function endRound(): Promise<void> {
  const number = seen.desk.calendar?.round?.number;
  const warning = "The standings are frozen as they are. To be fair to all, end the day first.";
  if (!(await showDialog(`End round ${number} now?`, [warning], "End it"))) return;
  // Another teacher may have started the next one while the question stood.
  if (seen.desk.calendar?.round?.number === number) await act("round end");
}

find("plan").addEventListener("input", showPlan);
onSubmit(find("plan", HTMLFormElement), start);
onSubmit(find("pace", HTMLFormElement), () => act(paceLine(seconds)));
onPress("pause", () => act(seen.desk.calendar?.clock.paused ? "resume" : "pause"));
onPress("step", () => act("step", { yes: "End the day" }));
onPress("end", endRound);
