/** Notes on a door: one from each sender, which any visitor can read. */
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { badUsage, findPlayer, nameAndText, otherPlayer } from "../../core/line/arguments.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { story, textOf, who } from "../../core/story.ts";
import { look } from "../../commons/places/look.ts";
import { mayRead, asksToTakeDown, isTakingDown, MOST_TEXT, publish, unquoted } from "../../commons/talk/public-text.ts";
import { speaker, titleOf } from "../../commons/talk/voice.ts";
import { followWithVerb } from "../../commons/typing/rewordings.ts";
import { HOMES, type Note } from "./records.ts";

const MOST_NOTES = 40;
const READ_ON_ARRIVAL = 3;

/** A note that its owner does not want to see is kept from their visitors too. */
export function notesOn(reader: WorldReader, owner: number, viewer: number): Note[] {
  return HOMES.of(reader, owner).notes.filter(
    ({ from }) =>
      mayRead(reader, viewer, from) && (from === viewer || reader.isTeacher(viewer) || mayRead(reader, owner, from)),
  );
}

export function unreadNotes(reader: WorldReader, id: number): Note[] {
  return notesOn(reader, id, id).filter(({ isRead }) => !isRead);
}

function noteLine(reader: WorldReader, { from, text }: Note): string {
  return `${titleOf(reader, from)}${reader.name(from)}: "${text}"`;
}

function markRead(turn: Turn, read: readonly Note[]): void {
  if (read.every(({ isRead }) => isRead)) return;
  const notes = HOMES.of(turn, turn.me).notes.map((note) => (read.includes(note) ? { ...note, isRead: true } : note));
  HOMES.update(turn, turn.me, { notes });
}

/** Says whether there was one. */
export function unpin(turn: Turn, owner: number, writer: number): boolean {
  const { notes } = HOMES.of(turn, owner);
  const kept = notes.filter(({ from }) => from !== writer);
  if (kept.length < notes.length) HOMES.update(turn, owner, { notes: kept });
  return kept.length < notes.length;
}

export function readDoor(turn: Turn, owner: number): string[] {
  const notes = notesOn(turn, owner, turn.me);
  const lines = notes.map((note) => `  ${noteLine(turn, note)}`);
  if (owner !== turn.me) {
    const name = turn.name(owner);
    const heading = notes.length > 0 ? `On ${name}'s door:` : `${name}'s door has a pin in it, and no note.`;
    return [heading, ...lines, `To leave one, type: note ${name} TEXT`];
  }
  if (notes.length === 0) return ["Your door has no notes on it. The way to get one is to leave one: note NAME TEXT"];
  markRead(turn, notes);
  return ["On your door:", ...lines, "To answer, type: note NAME TEXT. To take one down, type: unpin NAME"];
}

export function notesOnArrival(turn: Turn): string[] {
  const unread = unreadNotes(turn, turn.me);
  const shown = unread.slice(0, READ_ON_ARRIVAL);
  const more = unread.length - shown.length;
  markRead(turn, shown);
  return [
    ...shown.map((note) => `A note on your door from ${noteLine(turn, note)}`),
    ...(more > 0 ? [`...and ${counted(more, "more note")}. Type: notes`] : []),
  ];
}

/** On a full door, only a note from somebody whom its owner ignores makes room. */
function withRoom(turn: Turn, owner: number): readonly Note[] {
  const others = HOMES.of(turn, owner).notes.filter(({ from }) => from !== turn.me);
  if (others.length < MOST_NOTES) return others;
  const { ignoring } = turn.account(owner);
  const spare = others.find(({ from }) => ignoring.includes(from));
  if (spare) return others.filter((note) => note !== spare);
  throw new Refusal(
    "over_limit",
    `That door holds ${MOST_NOTES} notes, and no more. Try once its owner has taken some down.`,
  );
}

function pin(turn: Turn, owner: number, text: string): void {
  const { me } = turn;
  const name = turn.name(owner);
  const replaces = HOMES.of(turn, owner).notes.some(({ from }) => from === me);
  publish(turn, story`pins a note on ${who(turn, owner)}'s door`, text);
  HOMES.update(turn, owner, { notes: [...withRoom(turn, owner), { from: me, text, isRead: false }] });
  turn.send({
    to: owner,
    kind: "talk",
    lines: [`${textOf(speaker(turn))} pins a note on your door: "${text}"`],
    speaker: me,
  });
  turn.reply(`You pin a note on ${name}'s door${replaces ? ", in place of your last" : ""}. Any visitor can read it.`);
  turn.deed({ name: "note", player: me, other: owner });
}

export const NOTE_COMMANDS: Command[] = [
  {
    name: "note",
    usage: ["note NAME TEXT"],
    help: "Pin a note on a player's door, even if they are away",
    details: [
      `It is public, holds ${MOST_TEXT} characters, and replaces your last one on that door.`,
      "To take it back, type: note NAME nothing",
    ],
    destroys: isTakingDown,
    run(turn, input) {
      const { name: typedName, text: rest } = nameAndText(turn, input);
      const owner = otherPlayer(turn, typedName, "note NAME hello");
      const name = turn.name(owner);
      const text = unquoted(rest);
      if (text === "") throw badUsage(`note ${name} hello`);
      if (!asksToTakeDown(text)) return pin(turn, owner, text);
      if (!unpin(turn, owner, turn.me)) throw new Refusal("not_found", `You have no note on ${name}'s door.`);
      turn.reply(`You take your note off ${name}'s door.`);
    },
  },
  {
    name: "notes",
    aliases: ["read notes", "read note", "mail"],
    help: "Read the notes on your door",
    details: [`A door holds ${MOST_NOTES}. To make room, type: unpin NAME`],
    run(turn, { line }) {
      // A note that is here comes before those at home.
      const { things } = placeOf(turn, turn.me);
      const noun = /^\s*read\s+(\w+)/i.exec(line)?.[1]?.toLowerCase();
      if (noun === undefined || !things.has(noun)) return turn.reply(...readDoor(turn, turn.me));
      look(turn, { words: [noun], text: noun });
      followWithVerb(turn, line);
    },
  },
  {
    name: "unpin",
    usage: ["unpin NAME", "unpin all"],
    help: "Take a note off your door",
    destroys: () => true,
    run(turn, { text, words }) {
      if (words.join(" ") === "all" && findPlayer(turn, text) === undefined) {
        HOMES.update(turn, turn.me, { notes: [] });
        return turn.reply("You clear your door. It turns out to be green.");
      }
      const writer = otherPlayer(turn, text, "unpin NAME");
      const name = turn.name(writer);
      if (!unpin(turn, turn.me, writer))
        throw new Refusal("not_found", `Your door has no note from ${name}. See: notes`);
      turn.reply(`You take down ${name}'s note.`);
    },
  },
];
