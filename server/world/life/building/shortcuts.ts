/** `dig`, `make` and `describe`. Each edits the builder's file, which stays the one source of truth. */
import { Refusal } from "../../../../shared/refusal.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { MOST_TOWN_TEXT, townName, townNameSchema, WAY_NAMES, wayNamed, WAYS, type Town } from "../../core/town.ts";
import { fileOf, saveFile } from "../../commons/files/files.ts";
import { FRONT_ROOM, nameInFile } from "../../commons/places/areas.ts";
import { asksToTakeDown } from "../../commons/talk/public-text.ts";
import { ITEMS } from "../../commons/town-files/sections.ts";
import { bareDescription, ownerOf } from "../homes/home.ts";
import { HOMES } from "../homes/records.ts";
import { descriptionIn } from "../neighbours/describe.ts";
import { FOLK } from "../townsfolk/folk.ts";
import { builtHome } from "./houses.ts";
import { putUpHome, whyNotBuilding } from "./put-up.ts";
import { HOME_FILE, HOUSES, TOWN_FILE } from "./records.ts";
import { withValue, type Value } from "./splice.ts";
import { starterOf } from "./starters.ts";
import { addedBy, putUpTown } from "./town-file.ts";

/** Where the actor is building. */
interface Site {
  readonly file: typeof HOME_FILE | typeof TOWN_FILE;
  /** The place's name in the file. */
  readonly here: string;
  /** Undefined for a home with nothing built. */
  readonly town: Town | undefined;
}

function siteOf(turn: Turn): Site | undefined {
  const place = placeOf(turn, turn.me);
  const owner = ownerOf(place.id);
  if (owner === turn.me)
    return { file: HOME_FILE, here: place.innerName ?? FRONT_ROOM, town: builtHome(turn, owner)?.town };
  return owner === undefined && turn.isTeacher(turn.me)
    ? { file: TOWN_FILE, here: nameInFile(place), town: turn.blueprint.town }
    : undefined;
}

const awayFromHome = () => new Refusal("not_found", "You can build only in your own home. Type: home");

function requireSite(turn: Turn): Site {
  const site = siteOf(turn);
  if (!site) throw awayFromHome();
  return site;
}

/** Nothing changes unless the file was good, and still is. */
function edit(turn: Turn, { file }: Site, path: readonly string[], value: Value): void {
  const { me } = turn;
  const stopped = whyNotBuilding(turn, me);
  if (stopped) throw stopped;
  const standing = () => (file === HOME_FILE ? HOUSES.of(turn, me).text : addedBy(turn, me)?.text);
  const old = fileOf(turn, me, file);
  const [fault] = old && old.text !== standing() ? (file === HOME_FILE ? putUpHome : putUpTown)(turn, me, old) : [];
  if (fault && old?.text !== standing()) {
    throw new Refusal(
      "not_allowed",
      `${file}${fault.line ? `, line ${fault.line}` : ""}: ${fault.sentence}`,
      `Mend that first. Type: edit ${file}`,
    );
  }
  const text = withValue(old?.text ?? starterOf(turn, me, file) ?? "", path, value);
  if (text === undefined)
    throw new Refusal("not_allowed", `That part of ${file} is an alias, so change it by hand. Type: edit ${file}`);
  const { faults } = saveFile(turn, me, { name: file, text });
  if (text !== standing()) throw new Refusal("not_allowed", ...faults.map(({ sentence }) => sentence));
}

function nameIn(words: readonly string[]): string {
  const typed = words.join(" ").replace(/^(an?|the|some) /, "");
  const { data, error } = townNameSchema.safeParse(typed);
  if (error) throw new Refusal("bad_name", `${quoted(typed)} ${error.issues[0]?.message}`);
  return data;
}

/** A teacher can add beside any of the town's places, and change only their own. */
function requireOwn(turn: Turn, { file, town }: Site, section: string, name: string): void {
  if (file === HOME_FILE || town?.fault(section, name, "").spot.file === addedBy(turn, turn.me)?.name) return;
  throw new Refusal(
    "not_allowed",
    `The ${name} is not in your ${file}. To add a place beside this one, type: dig up attic`,
  );
}

export function dig(turn: Turn, words: readonly string[]): void {
  const site = requireSite(turn);
  const { file, here, town } = site;
  const at = words.findIndex(wayNamed);
  const way = wayNamed(words[at] ?? "");
  const rest = words.filter((word, i) => i !== at && !(word === "to" && Math.abs(i - at) === 1));
  if (!way || rest.length === 0)
    throw new Refusal(
      "bad_usage",
      "Give a way and a name, as in: dig east pantry",
      `The ways are ${listed(WAY_NAMES)}.`,
    );
  const name = nameIn(rest);
  const place = placeOf(turn, turn.me);
  if (place.exits.has(way) || place.doors?.has(way))
    throw new Refusal("not_allowed", `There is a way ${way} already. Choose another.`);
  if (town?.places.has(name) || (file === HOME_FILE && name === FRONT_ROOM)) {
    requireOwn(turn, site, "places", here);
    edit(turn, site, ["places", here, "exits", way], name);
    return turn.reply(`You dig ${way}, and break through to the ${name}.`);
  }
  edit(turn, site, ["places", name], {
    description: "Bare walls, and a smell of sawdust.",
    exits: { [WAYS[way].back]: here },
  });
  turn.reply(
    `You dig ${way}, and there is the ${name}. It is written in ${file}.`,
    `Type: ${way}, and then: describe here TEXT`,
  );
}

export function make(turn: Turn, words: readonly string[]): void {
  const site = requireSite(turn);
  const { file, here, town } = site;
  const [, item, typed = ""] = /^(?:an? )?(item )?(.*)$/.exec(words.join(" ")) ?? [];
  if (typed === "" || typed === "item") throw badUsage("make lever", "make item brass key");
  const name = nameIn([typed]);
  if (town?.places.get(here)?.things.has(name) || town?.section(ITEMS).has(name)) {
    throw new Refusal("not_allowed", `There is one already. To change it, type: describe ${name} TEXT`);
  }
  const description = "It is new, and nobody has described it.";
  if (item) {
    edit(turn, site, ["items", name], { description, place: here });
  } else {
    requireOwn(turn, site, "places", here);
    edit(turn, site, ["places", here, "things", name], { description });
  }
  turn.reply(
    `You make the ${name}${item ? ", which any visitor can take" : ""}. Type: describe ${name} TEXT`,
    `To have it do something, type: edit ${file}, or: help home.yaml`,
  );
}

/** The first words of a line, without the mark that parts them from its text. */
function opening(words: readonly string[], length: number): string {
  const typed = words.slice(0, length).join(" ");
  return typed.replace(/[:,=]$/, "");
}

/** Where in the file the thing is that the line starts with, and how many words name it. */
function subjectIn({ here, town }: Site, words: readonly string[]): { path: string[]; length: number } | undefined {
  for (let length = Math.min(words.length, 8); length > 0; length--) {
    const name = townName(opening(words, length));
    if (/^(here|(this )?room)$/.test(name)) return { path: ["places", here], length };
    if (town?.places.get(here)?.things.has(name)) return { path: ["places", here, "things", name], length };
    const section =
      [ITEMS, FOLK].find((each) => town?.section<unknown>(each).has(name))?.name ??
      (town?.places.has(name) && "places");
    if (section) return { path: [section, name], length };
  }
  return undefined;
}

/** False for a line that is about something else. A home that has no file keeps its description as it always did. */
export function describe(turn: Turn, line: string): boolean {
  const { me } = turn;
  const words = line.split(/\s+/);
  const home = builtHome(turn, me)?.town;
  const front = /^(my\s+)?(home|house)(?![^\s:,=.])/i.exec(line)?.[0];
  if (/^(me|myself|self)\b/i.test(line) || (front && (!home || whyNotBuilding(turn, me)))) return false;
  const site: Site | undefined = front ? { file: HOME_FILE, here: FRONT_ROOM, town: home } : siteOf(turn);
  if (!site && /^here\b/i.test(line)) throw awayFromHome();
  const subject = front
    ? { path: ["places", FRONT_ROOM], length: front.split(/\s+/).length }
    : site && subjectIn(site, words);
  if (!site || !subject || (/^room\b/i.test(line) && !(home && site.file === HOME_FILE))) return false;
  const { path, length } = subject;
  const [section = "", name = ""] = path;
  const called = opening(words, length);
  const text = descriptionIn(words.slice(length).join(" "));
  const isFront = site.file === HOME_FILE && path.join(" ") === `places ${FRONT_ROOM}`;
  if (text === "")
    throw new Refusal("not_allowed", `Describe it how? Type: describe ${called} TEXT, or: look ${called}`);
  if (text.length > MOST_TOWN_TEXT) {
    throw new Refusal(
      "over_limit",
      `That is ${text.length} characters, and there is room for ${MOST_TOWN_TEXT}. Try it shorter.`,
    );
  }
  requireOwn(turn, site, section, name);
  const plain = isFront ? bareDescription(me) : "There is nothing to say of it.";
  edit(turn, site, [...path, "description"], asksToTakeDown(text) ? plain : text);
  if (isFront) HOMES.update(turn, me, { description: "" });
  turn.reply(asksToTakeDown(text) ? "The description is gone." : `Written down in ${site.file}: "${text}"`);
  if (isFront && !asksToTakeDown(text)) turn.deed({ name: "describe", player: me, thing: "home" });
  return true;
}
