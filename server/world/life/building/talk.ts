/** What a student builds is talk: it is logged and reported, and can be hidden and taken down. */
import { plainText } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { firstNamed, story, typed, who, type Story } from "../../core/story.ts";
import type { Town } from "../../core/town.ts";
import { LOG_PARTS, writeLog } from "../../commons/log/log.ts";
import { NEWS, report } from "../../commons/news/news.ts";
import { FRONT_ROOM } from "../../commons/places/areas.ts";
import type { Home } from "./read-home.ts";
import { HOME_FILE, HOUSES } from "./records.ts";

const MOST_LOGGED = 2000;
const HAS_BUILT = " has built ";

const typedIn = (line: Story) =>
  line.flatMap((part) => (typeof part === "object" && "typed" in part ? [part.typed] : [])).join("");

/** An editor saves as its student types, so a line that only carries on from their last takes its place. */
export function logNewWords(turn: Turn, id: number, before: Home | undefined, after: Home): void {
  const text = plainText([...after.words].filter((word) => !before?.words.has(word)).join(" / "));
  if (text === "") return;
  const { logged = 0 } = HOUSES.of(turn, id);
  const last = turn.find(LOG_PARTS.talk, logged);
  if (last && text.startsWith(typedIn(last.story))) turn.delete(LOG_PARTS.talk, logged);
  const rest = text.length > MOST_LOGGED ? `... The rest is in their ${HOME_FILE}.` : "";
  const words = typed(plainText(text.slice(0, MOST_LOGGED)));
  HOUSES.update(turn, id, { logged: writeLog(turn, "talk", story`${who(turn, id)} builds: ${words}${rest}`) });
}

function dropStories(turn: Turn, list: "pending" | "recent", builder: number | undefined): void {
  const isDropped = (line: Story) =>
    line.some((part) => typeof part === "string" && part.startsWith(HAS_BUILT)) &&
    (builder === undefined || firstNamed(line) === builder);
  const lines = NEWS.of(turn)[list];
  if (lines.some(isDropped)) NEWS.update(turn, { [list]: lines.filter((line) => !isDropped(line)) });
}

/** Takes back the news of one builder's rooms, or of everybody's. */
export function dropNews(turn: Turn, builder?: number): void {
  dropStories(turn, "pending", builder);
  dropStories(turn, "recent", builder);
}

/** One story a day for each builder. What lies behind a door is not named. */
export function reportNewRoom(turn: Turn, id: number, before: Town | undefined, after: Town, where: string): void {
  const added = [...after.places].filter(
    ([name, { owner }]) => !before?.places.has(name) && !(owner && name === FRONT_ROOM),
  );
  if (added.length === 0) return;
  const [open] = added.findLast(([, { isShutOff }]) => !isShutOff) ?? [];
  dropStories(turn, "pending", id);
  report(turn, id, story`${HAS_BUILT}${open ? story`the ${typed(open)}` : "a hidden room"} ${where}`);
}
