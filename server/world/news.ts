/** The nightly digest, and the lines on the projector board. */
import { counted } from "../../shared/text.ts";
import type { Game, Note, Records } from "./records.ts";
import type { Town } from "./town.ts";
import type { Turn } from "./turn.ts";

const DIGEST_LINES = 5;
const RECENT_LINES = 12;

export function newsOf(town: Town): Records["news"] {
  const best = { farm: null, lawns: null, garden: null };
  return town.find("news") ?? { pending: [], morePending: 0, recent: [], best };
}

/** Notes a score, and says whether it beats the town's best. The first score has nothing to beat. */
export function setsRecord(turn: Turn, game: Game, score: number): boolean {
  const news = newsOf(turn);
  const best = news.best[game];
  if (best !== null && (game === "lawns" ? score >= best : score <= best)) return false;
  turn.put("news", 0, { ...news, best: { ...news.best, [game]: score } });
  return best !== null;
}

/** Keeps a line about a player for tonight's digest. Records go first, so that a busy day cannot crowd them out. */
export function report(turn: Turn, id: number, deed: string, isRecord: boolean): void {
  const news = newsOf(turn);
  const note = { text: `${turn.name(id)}${deed}${isRecord ? ", a town record" : ""}.`, about: [id] };
  const all = isRecord ? [note, ...news.pending] : [...news.pending, note];
  const pending = all.slice(0, DIGEST_LINES);
  turn.put("news", 0, { ...news, pending, morePending: news.morePending + all.length - pending.length });
}

/** Puts lines on the projector board. */
export function pinUp(turn: Turn, ...notes: Note[]): void {
  const news = newsOf(turn);
  turn.put("news", 0, { ...news, recent: [...news.recent, ...notes].slice(-RECENT_LINES) });
}

/** A name that a teacher had to change must not stay on the projector. Each story starts with its subject. */
export function renameInNews(turn: Turn, id: number, from: string, to: string): void {
  const news = newsOf(turn);
  const rename = (note: Note) => (note.about.includes(id) ? { ...note, text: note.text.replace(from, to) } : note);
  turn.put("news", 0, { ...news, pending: news.pending.map(rename), recent: news.recent.map(rename) });
}

export function publishDigest(turn: Turn): void {
  const news = newsOf(turn);
  if (news.pending.length === 0) return;
  const rest = { text: `...and ${counted(news.morePending + 1, "more story", "more stories")}.`, about: [] };
  const digest = news.morePending > 0 ? [...news.pending.slice(0, DIGEST_LINES - 1), rest] : news.pending;
  turn.put("news", 0, { ...news, pending: [], morePending: 0 });
  pinUp(turn, ...digest);
  turn.broadcast(
    "news",
    digest.map((note) => `News: ${note.text}`),
  );
}
