/** Quests, which are lists of flags, and the trophies that they end with. */
import { capitalized } from "../../../../shared/text.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { areaAt, areaShown, inWordsOf, THE_TOWN, type Area } from "../places/areas.ts";
import { forgetProgress, progressIn, PUZZLERS, updateProgress } from "../places/progress.ts";
import { QUESTS, type Quest } from "../town-files/sections.ts";

const MOST_TROPHIES = 200;
const ON_THE_WALL = 8;

function questInWords(reader: WorldReader, owner: number, name: string): string {
  return owner === THE_TOWN ? `the quest "${name}"` : `${reader.name(owner)}'s quest "${name}"`;
}

function standing(turn: Turn, { owner }: Area, name: string, { steps }: Quest): string[] {
  const { flags } = progressIn(turn, turn.me, owner);
  const left = steps.filter(({ flag }) => !flags.includes(flag));
  const title = capitalized(questInWords(turn, owner, name));
  if (!left[0]) return [`${title}: done.`];
  return [
    `${title}: ${steps.length - left.length} of ${steps.length} steps done. Next:`,
    ...inWordsOf(turn, owner, [left[0].hint]).map((line) => `  ${line}`),
  ];
}

function finish(turn: Turn, { owner }: Area, name: string, { trophy }: Quest): void {
  const { me } = turn;
  const { trophies } = PUZZLERS.of(turn, me);
  turn.reply(`You have finished ${questInWords(turn, owner, name)}!`);
  if (trophies.some((each) => each.owner === owner && each.quest === name)) return;
  PUZZLERS.update(turn, me, { trophies: [...trophies, { owner, quest: name }].slice(-MOST_TROPHIES) });
  turn.reply("Its trophy goes on your wall at home.", ...inWordsOf(turn, owner, trophy ? [capitalized(trophy)] : []));
  turn.deed({ name: "quest", player: me, thing: name, ...(owner !== THE_TOWN && { other: owner }) });
}

/** After the actor has gained these flags. */
export function advanceQuests(turn: Turn, area: Area, gained: readonly string[]): void {
  for (const [name, quest] of area.town.section(QUESTS)) {
    if (!quest.steps.some(({ flag }) => gained.includes(flag))) continue;
    const { flags, quests } = progressIn(turn, turn.me, area.owner);
    if (!quests.includes(name)) updateProgress(turn, turn.me, area.owner, { quests: [...quests, name] });
    if (quest.steps.every(({ flag }) => flags.includes(flag))) finish(turn, area, name, quest);
    else turn.reply(...standing(turn, area, name, quest));
  }
}

/** Those of the area that the player is in, and any that they have begun elsewhere and not finished. */
function questLines(turn: Turn): string[] {
  const { me } = turn;
  const here = areaAt(turn, placeOf(turn, me));
  const elsewhere = PUZZLERS.of(turn, me).areas.filter(
    ({ owner, quests }) => owner !== here.owner && quests.length > 0,
  );
  const begun = elsewhere.flatMap(({ owner, quests, flags }) => {
    const area = areaShown(turn, owner, me);
    const isOpen = ([name, { steps }]: [string, Quest]) =>
      quests.includes(name) && steps.some(({ flag }) => !flags.includes(flag));
    return area
      ? [...area.town.section(QUESTS)].filter(isOpen).flatMap(([name, quest]) => standing(turn, area, name, quest))
      : [];
  });
  return [...[...here.town.section(QUESTS)].flatMap(([name, quest]) => standing(turn, here, name, quest)), ...begun];
}

function startAfresh(turn: Turn): void {
  const { owner } = areaAt(turn, placeOf(turn, turn.me));
  const where = owner === THE_TOWN ? "the town" : `${turn.name(owner)}'s home`;
  if (!turn.confirm([`This puts back every item, door and quest in ${where}, for you alone. Your trophies stay.`]))
    return;
  forgetProgress(turn, turn.me, owner);
  turn.reply(`All is as you first found it in ${where}.`);
}

export function quests(turn: Turn, words: readonly string[]): void {
  if (words.join(" ") === "restart") return startAfresh(turn);
  if (words.length > 0) throw badUsage("quests", "quests restart", "errands");
  const lines = questLines(turn);
  turn.reply(
    ...(lines.length > 0 ? lines : ["There is no quest here, and you are on none."]),
    "For the town's small tasks, type: errands",
  );
}

/** The newest first. A trophy is shown while its quest is there, and the viewer may read its builder. */
export function trophyLines(reader: WorldReader, id: number, viewer: number): string[] {
  const { trophies } = PUZZLERS.of(reader, id);
  const lines: string[] = [];
  for (const { owner, quest: name } of trophies.toReversed()) {
    if (lines.length === ON_THE_WALL) return ["Trophies on the wall:", ...lines, "  ...and older ones behind them."];
    const quest = areaShown(reader, owner, viewer)?.town.section(QUESTS).get(name);
    if (!quest) continue;
    const trophy = capitalized(quest.trophy ?? "a cup").replace(/\.$/, "");
    lines.push(`  ${inWordsOf(reader, owner, [`${trophy}, for "${name}".`]).join("")}`);
  }
  return lines.length > 0 ? ["Trophies on the wall:", ...lines] : [];
}
