/** The step from format 1 to format 2, which gives each module its own records. It uses none of their code, so it never changes. */
import { createHash } from "node:crypto";
import { readFormat1, type Format1, type Note } from "./format-1.ts";

type Put = (kind: string, id: number, record: unknown) => void;
type Part = string | { id: number; name: string } | { typed: string };

/** Format 1 kept this many runs for each player. */
const KEPT_RUNS = 300;
/** The town's own words at the start of a line that a player typed the rest of. */
const BEFORE_TYPED = /^(?:(?:Teacher )?\S+ (?:says|chats|announces): |\* (?:Teacher )?\S+ )/;

/** Finds the players in a line of text. Whoever cannot be found is still mentioned, so that erasing them takes the line. */
function storyOf({ text, about }: Note, accounts: Format1["account"]): Part[] {
  const head = BEFORE_TYPED.exec(text)?.[0] ?? text;
  const parts: Part[] = [];
  let rest = head;
  for (const id of about) {
    const account = accounts.get(id);
    if (!account) continue;
    const found = [account.name, ...account.formerNames].flatMap((name) => {
      const match = new RegExp(`(?<![^ ])${name.replaceAll(".", "\\.")}(?=$|[ .]|'s )`).exec(rest);
      return match ? [{ name, at: match.index }] : [];
    });
    const { name = "", at = 0 } = found.toSorted((a, b) => a.at - b.at)[0] ?? {};
    parts.push(rest.slice(0, at), { id, name });
    rest = rest.slice(at + name.length);
  }
  return [...parts, rest, ...(head === text ? [] : [{ typed: text.slice(head.length) }])].filter((part) => part !== "");
}

function upgradeWorld(old: Format1, put: Put): void {
  for (const [id, { allow, offersMade, nextRules, round, ...meta }] of old.world) {
    const { begun = true, allowAfter = {}, ...terms } = round ?? {};
    put("world", id, { ...meta, accountsMade: [...old.account.keys()].at(-1) ?? 0, round: round && terms });
    put("chance", id, {
      seed: createHash("sha256")
        .update(meta.teacherKey?.hash ?? "")
        .digest()
        .readUInt32BE(),
      draws: 0,
    });
    put("switches.world", id, { positions: allow });
    put("rounds.world", id, { nextRules, waiting: !begun, allowAfter });
    put("trade.world", id, { offersMade });
  }
  for (const [id, clock] of old.clock) put("clock", id, clock);
  for (const [id, market] of old.market) put("farm.world", id, { market });
  for (const [id, night] of old.night) put("farm.night", id, night);
  for (const [id, offer] of old.offer) if (!old.account.get(offer.from)?.banned) put("trade.offer", id, offer);
}

function upgradePlayers(old: Format1, put: Put): void {
  for (const [id, account] of old.account) put("account", id, account);
  for (const [id, { place, garden, farm, lawns, mowedOn, sleptOn = null, round = null }] of old.player) {
    const { flowers = 0, notes = [] } = old.mail.get(id) ?? {};
    put("player", id, { room: place, sleptOn, round });
    put("garden.player", id, { ...garden, untold: flowers || undefined });
    if (farm) put("farm.player", id, { farm });
    if (lawns || typeof mowedOn === "number") put("lawns.player", id, { ...lawns, mowedOn });
    if (notes.length > 0) put("mail.player", id, { notes: notes.map((note) => storyOf(note, old.account)) });
  }
}

function upgradeScores(old: Format1, put: Put): void {
  let upToRound = 0;
  for (const [id, { runs, closed }] of old.scores) {
    const kept = runs.map(({ game, run, round, outcome, marks, ...figures }) => ({
      game,
      run,
      round,
      outcome,
      marks,
      figures,
    }));
    put("scores.player", id, { runs: kept, closed });
    // A full history dropped a round's runs only once it had no others to drop, and then the oldest after the three bests.
    const others = runs.filter(({ round, marks }) => round === null || marks.includes("practice"));
    if (runs.length < KEPT_RUNS || others.length > 3) continue;
    upToRound = Math.max(upToRound, ...runs.slice(0, 4).map(({ round }) => round ?? 0));
  }
  if (upToRound > 0) put("scores.world", 0, { upToRound });
}

/** Format 1 did not say whose each town record was. The runs do, except for the garden's. */
function upgradeNews(old: Format1, put: Put): void {
  const best: Record<string, number> = {};
  for (const [id, { runs }] of old.scores) {
    const feats = runs.flatMap(({ game: name, round, outcome, marks, days, daysWorked }) => {
      if (marks.includes("practice") || (outcome !== "won" && outcome !== "bankrupt")) return [];
      return [{ name, score: outcome === "won" ? -Number(daysWorked) : Number(days), round }];
    });
    for (const { name, score } of feats) best[name] = Math.max(score, best[name] ?? score);
    if (feats.length > 0) put("news.player", id, { feats });
  }
  const stories = (notes: readonly Note[]) => notes.map((note) => storyOf(note, old.account));
  for (const [
    id,
    {
      pending,
      morePending,
      recent,
      best: { garden },
    },
  ] of old.news) {
    put("news.world", id, {
      pending: stories(pending),
      morePending,
      recent: stories(recent),
      best: { ...best, garden: garden ?? undefined },
    });
  }
}

function upgradeLog(old: Format1, put: Put): void {
  const lastIds = { talk: 0, trades: 0, teachers: 0 };
  let order = 0;
  for (const line of old.log.values()) {
    const isTalk = /^(?:(?:Teacher )?\S+ (?:says|chats): |\* |\S+ offered )/.test(line.text);
    const part = isTalk ? "talk" : /^\S+ (?:gave|bought) /.test(line.text) ? "trades" : "teachers";
    put(`log.${part}`, ++lastIds[part], {
      order: ++order,
      tick: line.tick,
      day: line.day,
      story: storyOf(line, old.account),
    });
  }
  put("log.world", 0, { lines: order });
}

export function fromFormat1(records: ReadonlyMap<string, string>): Map<string, string> {
  const old = readFormat1(records);
  const upgraded = new Map<string, string>();
  const put: Put = (kind, id, record) => upgraded.set(id === 0 ? kind : `${kind}:${id}`, JSON.stringify(record));
  for (const step of [upgradeWorld, upgradePlayers, upgradeScores, upgradeNews, upgradeLog]) step(old, put);
  return upgraded;
}
