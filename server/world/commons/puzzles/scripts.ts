/** A thing's script, which is run in the sandbox as a task. The world checks whatever comes back. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { ProgramFault } from "../../../../shared/protocol.ts";
import { capitalized, plainText } from "../../../../shared/text.ts";
import type { Code } from "../../../../shared/workshop/days.ts";
import type { Visited, VisitRequest } from "../../../../shared/workshop/visits.ts";
import { isHeardBy } from "../../core/crowd.ts";
import { WaitingTasks } from "../../core/inputs/waiting.ts";
import type { Memory, TaskKind, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { story, typed, who } from "../../core/story.ts";
import { CENTRE, MOST_TOWN_TEXT, townNameSchema, type Script, type Use } from "../../core/town.ts";
import { fileOf, filesOf } from "../files/files.ts";
import { writeLog } from "../log/log.ts";
import { notify } from "../news/mail.ts";
import { areaAt, THE_TOWN, thingInWords } from "../places/areas.ts";
import { progressIn, updateProgress, type Progress } from "../places/progress.ts";
import { ITEMS } from "../town-files/sections.ts";
import { takeEffect } from "./effects.ts";

const MOST = { waiting: 3, flags: 300, printedLines: 10, errorsKept: 10 };

interface About {
  readonly id: number;
  /** Where the line was typed. Nothing comes of it anywhere else. */
  readonly room: string;
  /** A front room keeps its id when its home is taken down or hidden, and is then no longer its builder's. */
  readonly owner: number | undefined;
  readonly thing: string;
  readonly words: readonly string[];
  readonly script: Script;
  readonly seed: number;
}

const WAITING = new WaitingTasks();
/** The last errors that each builder was told of. */
const TOLD: Memory<Map<number, string[]>> = () => new Map();

function isStillThere(reader: WorldReader, { id, room, owner }: About): boolean {
  const place = reader.presence.has(id) ? placeOf(reader, id) : undefined;
  return place?.id === room && place.owner === owner;
}

function codeOf(reader: WorldReader, script: Script): Code | undefined {
  if ("text" in script) return { entry: script.file, files: { [script.file]: script.text } };
  const entry = fileOf(reader, script.author, script.file)?.name;
  return entry === undefined ? undefined : { entry, files: filesOf(reader, script.author) };
}

const clipped = (text: string) =>
  plainText(
    Array.from(text.slice(0, 2 * MOST_TOWN_TEXT))
      .slice(0, MOST_TOWN_TEXT)
      .join(""),
  );

const memoryOf = (memories: Progress["memories"], { file }: Script) =>
  memories.find(({ script }) => script === file)?.json ?? "{}";

const isOwnVisit = ({ id, script }: About) => "author" in script && script.author === id;

/** The visitor gets one line, and the builder the error: each time if it is their own visit, and otherwise once. */
function failed(turn: Turn, about: About, fault: ProgramFault, printed: readonly string[] = []): void {
  const { id, owner, thing, script } = about;
  const { file = script.file, line, sentence } = fault;
  const where = `${file}${line ? `, line ${line}` : ""}`;
  const advice = `To mend it, type: edit ${file}`;
  if (isOwnVisit(about)) {
    // This is how a script is tried, so the editor marks the line.
    const error = { ...fault, file, sentence: clipped(sentence) };
    const lines = [...printed, `Your script failed. ${where}: ${error.sentence}`, advice];
    return turn.send({ to: id, kind: "result", lines, result: { file: script.file, submitted: false, error } });
  }
  turn.reply(`${capitalized(thingInWords(turn, owner, thing))} shudders, and does nothing. Its builder has been told.`);
  if (!("author" in script)) return turn.reportFault("puzzles", new Error(`${where}: ${clipped(sentence)}`));
  const { author } = script;
  const told = turn.recall(TOLD);
  const error = `${where} ${fileOf(turn, author, file)?.version} ${line ? "" : clipped(sentence)}`;
  const errors = told.get(author) ?? [];
  if (errors.includes(error)) return;
  turn.onCommit(() => told.set(author, [...errors, error].slice(-MOST.errorsKept)));
  // An error may repeat what the visitor typed.
  const cause = isHeardBy(turn, id, author) ? clipped(sentence) : "It stopped with an error.";
  notify(turn, author, "notice", [story`Your script failed. ${where}: ${typed(cause)}`, advice]);
}

function answer(turn: Turn, about: About, visited: Visited | undefined): void {
  const { id, script, thing } = about;
  if (!visited) return failed(turn, about, { sentence: "There is no such file." });
  const printed = (isOwnVisit(about) ? visited.printed.split("\n") : [])
    .filter((line) => line !== "")
    .slice(0, MOST.printedLines)
    .map((line) => `  | ${clipped(line)}`);
  if ("error" in visited) return failed(turn, about, visited.error, printed);
  turn.reply(...printed);
  const area = areaAt(turn, placeOf(turn, id));
  const { memories, flags } = progressIn(turn, id, area.owner);
  const names = (all: readonly string[]) => all.flatMap((name) => townNameSchema.safeParse(name).data ?? []);
  const { say, give, take, set, go } = visited.effects;
  if (new Set([...flags, ...names(set)]).size > Math.max(MOST.flags, flags.length)) {
    return failed(turn, about, {
      sentence: `A visitor can have ${MOST.flags} flags at most. Keep the rest in visit.memory.`,
    });
  }
  if (visited.memory !== memoryOf(memories, script)) {
    const others = memories.filter((each) => each.script !== script.file);
    updateProgress(turn, id, area.owner, { memories: [...others, { script: script.file, json: visited.memory }] });
  }
  const said = say.map(clipped).filter((line) => line !== "");
  // What a script says is in no file, so the log has it as it is heard.
  if (area.owner !== THE_TOWN && area.owner !== id && said.length > 0) {
    writeLog(
      turn,
      "talk",
      story`${who(turn, id)} hears from ${who(turn, area.owner)}'s ${typed(thing)}: ${typed(clipped(said.join(" ")))}`,
    );
  }
  takeEffect(turn, area, { say: said, give: names(give), take: names(take), set: names(set), go: names(go).at(-1) });
  turn.deed({ name: "script", player: id, thing: script.file, ...(area.owner !== THE_TOWN && { other: area.owner }) });
}

export const SCRIPT: TaskKind<About, VisitRequest, Visited> = {
  name: "script",
  work: { file: "dist/server/programs/visits/run.js", name: "runVisit" },
  prepare(reader, about) {
    const { id, thing, words, script, seed } = about;
    const code = isStillThere(reader, about) && codeOf(reader, script);
    if (!code) return [];
    const { owner, town } = areaAt(reader, placeOf(reader, id));
    const { carried, flags, memories } = progressIn(reader, id, owner);
    const [verb = "", ...rest] = words;
    return [
      {
        code,
        visit: { verb, words: rest, player: reader.name(id), thing },
        memory: memoryOf(memories, script),
        has: [...carried, ...flags],
        items: [...town.section(ITEMS).keys()],
        places: [...town.places.keys(), CENTRE],
        seed,
      },
    ];
  },
  finish(turn, about, [visited]) {
    WAITING.add(turn, about.id, -1);
    // Nothing was run for a visitor who had stepped out.
    if (!isStillThere(turn, about) || (!visited && codeOf(turn, about.script))) return;
    // It is played as the visitor's own turn, whose reply comes late.
    turn.actor = about.id;
    answer(turn, about, visited);
    turn.send({ to: about.id, kind: "notice", lines: [...turn.lines] });
  },
  fail(turn, { id }) {
    WAITING.add(turn, id, -1);
    turn.tell(id, "notice", ["The town could not run that just now. Try it again."]);
  },
};

export function startScript(turn: Turn, { name, use }: { name: string; use: Use }, words: readonly string[]): void {
  const { me } = turn;
  const place = placeOf(turn, me);
  const script = areaAt(turn, place).town.scripts.get(use);
  if (!script) throw new Error(`The ${name} has no script.`);
  if (WAITING.of(turn, me) >= MOST.waiting) {
    const thing = thingInWords(turn, place.owner, name);
    throw new Refusal("busy", `Wait for ${thing} to answer your last lines, and then try again.`);
  }
  turn.startTask(
    SCRIPT,
    { id: me, room: place.id, owner: place.owner, thing: name, words, script, seed: turn.random(2 ** 31) },
    me,
  );
  turn.onCommit(() => WAITING.add(turn, me, 1));
}
