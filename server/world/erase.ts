/** Removes every trace of one player. */
import { nameKey } from "../../shared/names.ts";
import { cell } from "./farm-days.ts";
import { releaseShare } from "./market.ts";
import { newsOf } from "./news.ts";
import type { Note } from "./records.ts";
import type { Turn } from "./turn.ts";

const WORD = /[\p{L}\p{M}\p{Nd}'’-]+/gu;
/** These scripts put no spaces between words, so a name may be in the middle of what looks like one. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Blanks a player's names where other people typed them, as in "hi Ada" or "Ada's farm". */
function nameBlanker(names: readonly string[]): (text: string) => string {
  const keys = names.map(nameKey);
  const fenced = (key: string) => `-${key.replaceAll("'", "-")}-`;
  const holdsName = (word: string) =>
    keys.some((key) => (UNSPACED.test(word) ? word.includes(key) : fenced(word).includes(fenced(key))));
  return (text) => text.replaceAll(WORD, (word) => (holdsName(nameKey(word)) ? "(removed)" : word));
}

export function erasePlayer(turn: Turn, id: number): void {
  const { world } = turn;
  const { name, formerNames } = turn.account(id);
  const blank = nameBlanker([name, ...formerNames]);
  const scrub = (notes: readonly Note[]) =>
    notes.filter((note) => !note.about.includes(id)).map((note) => ({ ...note, text: blank(note.text) }));
  const mentions = (note: Note) => note.about.includes(id) || blank(note.text) !== note.text;

  releaseShare(turn, id);
  for (const [other, { ignoring }] of world.all("account")) {
    if (ignoring.includes(id)) turn.updateAccount(other, { ignoring: ignoring.filter((each) => each !== id) });
  }
  for (const [other, mail] of world.all("mail")) {
    if (mail.notes.some(mentions)) turn.put("mail", other, { ...mail, notes: scrub(mail.notes) });
  }
  for (const [number, offer] of world.all("offer")) {
    if (offer.from === id || offer.to === id) turn.delete("offer", number);
  }
  for (const [number, line] of world.all("log")) {
    if (line.about.includes(id)) turn.delete("log", number);
    else if (mentions(line)) turn.put("log", number, { ...line, text: blank(line.text) });
  }
  const playerOf = cell("player");
  for (const [number, night] of world.all("night")) {
    const rows = night.rows.filter((row) => playerOf(row) !== id);
    if (rows.length === 0) turn.delete("night", number);
    else if (rows.length < night.rows.length) turn.put("night", number, { ...night, rows });
  }
  const news = newsOf(turn);
  turn.put("news", 0, { ...news, pending: scrub(news.pending), recent: scrub(news.recent) });
  for (const kind of ["account", "player", "scores", "mail"] as const) turn.delete(kind, id);
}
