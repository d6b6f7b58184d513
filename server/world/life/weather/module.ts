/** The weather, which is scenery unless a round lets it move prices. */
import type { Module, Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { sendChatter } from "../../commons/talk/chatter.ts";
import { SCENERY, SIGHTS } from "../../commons/places/look.ts";
import { forecastLines } from "../../commons/rounds/weather.ts";
import { skyLine, weatherOf } from "./sky.ts";

const SKY = /^(sky|weather|sun|sunrise|dawn|morning|afternoon|evening|clouds?|rain|wind|fog|frost)$/;
const NIGHT = /^(night|moon|stars)$/;

function showWeather(turn: Turn): void {
  const forecasts = forecastLines(turn);
  const [today, tomorrow] = [weatherOf(turn), weatherOf(turn, 1)];
  turn.reply(
    `${skyLine(turn)} ${today.sky}`,
    `Tomorrow will be ${tomorrow.word}${tomorrow === today ? " again" : ""}.${forecasts.length > 0 ? "" : " It changes nothing but the conversation."}`,
    ...forecasts,
  );
  turn.deed({ name: "weather", player: turn.me });
}

/** On about one day in three, and never while a round needs people's attention. */
function remarkOnWeather(turn: Turn): void {
  const dice = turn.dice(`weather chatter ${turn.clock.dawns}`);
  if (turn.meta.round || dice(3) > 0) return;
  const { chatter } = weatherOf(turn);
  const line = chatter[dice(chatter.length)] ?? "";
  for (const { id, landmark } of turn.blueprint.town.places.values()) {
    // Any other place may be indoors.
    if (id === landmark) sendChatter(turn, { to: { room: id }, line, once: true });
  }
}

export const weather: Module = {
  name: "weather",
  topic: "town",
  commands: [
    {
      name: "weather",
      aliases: ["forecast"],
      ignores: ["today", "tomorrow", "forecast", "report"],
      help: "See today's weather, and tomorrow's",
      run: showWeather,
    },
  ],
  look(turn, { id, landmark, innerName }) {
    // An inner room has no sky.
    if (innerName !== undefined) return undefined;
    return { lines: [id === landmark ? `${skyLine(turn)} ${weatherOf(turn).at[landmark]}` : skyLine(turn)] };
  },
  on: {
    tick(turn) {
      if (turn.clock.dayTick === Math.ceil(turn.settings.dayTicks / 6)) remarkOnWeather(turn);
    },
    afterDawn(turn) {
      if (turn.tickMs === 0) remarkOnWeather(turn);
    },
  },
  adds: [
    SCENERY.add((reader, { id, landmark }) =>
      id === landmark ? [{ description: weatherOf(reader).at[landmark], things: new Map() }] : [],
    ),
    SIGHTS.add((turn, noun, typed) => {
      if (!SKY.test(noun) && !NIGHT.test(noun)) return undefined;
      if (turn.idOf(typed) !== undefined || placeOf(turn, turn.me).things.has(noun)) return undefined;
      if (NIGHT.test(noun)) return ["Nobody has ever seen the night here. It falls, the rent is paid, and it is dawn."];
      return [`${skyLine(turn)} ${weatherOf(turn).sky}`];
    }),
  ],
};
