/**
 * A make-up is a real round, in a world that holds one player and only the games. That world is built from its stored
 * pieces whenever it is needed, so a refusal or a restart treats it like any other record.
 */
import { Refusal } from "../../../../shared/refusal.ts";
import { makeBlueprint } from "../../core/blueprint.ts";
import type { Command, Memory, Module, Turn, WorldReader } from "../../core/module.ts";
import { Changes } from "../../core/records/changes.ts";
import { ACCOUNTS, PLAYERS } from "../../core/records/core-records.ts";
import { runTurn } from "../../core/run-turn.ts";
import { FIRST_PLACE } from "../../core/town.ts";
import { World } from "../../core/world.ts";
import { days } from "../../commons/days/module.ts";
import { help } from "../../commons/help/module.ts";
import { places } from "../../commons/places/module.ts";
import { rounds } from "../../commons/rounds/module.ts";
import { closeRound } from "../../commons/rounds/rounds.ts";
import { setTodaysPrices } from "../../commons/rounds/weather.ts";
import { shop } from "../../commons/trade/shop.ts";
import { noteTallies } from "../debrief/tallies.ts";
import { BY_MAKEUP, PIECES, type Makeup } from "./records.ts";

const SERVICES = new Set([shop, days, places, help]);

/** Such as a crop that is growing. */
export function isAnythingDue(world: WorldReader): boolean {
  return [...world.blueprint.tables.values()].some(({ due }) => due && [...world.indexKeys(due)].length > 0);
}

/** In place of the module of rounds, which would announce standings. */
const REFEREE: Module = {
  name: "makeup",
  moves: (world) => [
    ...(isAnythingDue(world) ? [{ label: "Wait", line: "makeup wait" }] : []),
    { label: "Back to town", line: "makeup pause" },
  ],
  on: {
    nightfall: noteTallies,
    dawn: (turn) => (turn.clock.day > (turn.meta.round?.days ?? 0) ? closeRound(turn) : setTodaysPrices(turn)),
  },
};

const isInside = (module: Module) => module.score !== undefined || SERVICES.has(module);

const SETTINGS: Memory<WorldReader["settings"]> = ({ settings, blueprint: town }) => {
  const own = makeBlueprint([...town.modules.filter(isInside), REFEREE], town.town);
  // With the town's vocabulary, `help` still knows the commands that stay in town.
  const blueprint = { ...own, students: town.students, ownerOf: town.ownerOf };
  return { ...settings, blueprint, tickMs: 0 };
};

/** Whether a command is played in the make-up's world. Talk, files and the account are the town's. */
export function belongsInside(town: WorldReader, command: Command): boolean {
  const owner = town.blueprint.ownerOf.get(command);
  return owner !== undefined && !command.teacher && (isInside(owner) || owner === rounds);
}

function piecesOf(town: WorldReader, { id }: Makeup) {
  return [...town.indexed(BY_MAKEUP, id)].flatMap((number) => {
    const piece = town.find(PIECES, number);
    return piece ? [{ ...piece, number }] : [];
  });
}

export function dropOwnWorld(turn: Turn, makeup: Makeup): void {
  for (const { number } of piecesOf(turn, makeup)) turn.delete(PIECES, number);
}

/** The account is never a piece, so a new name shows at once and no secret is stored twice. */
export function ownWorld(town: WorldReader, makeup: Makeup, nowMs = 0): World {
  const { player } = makeup;
  const stored = new Changes();
  stored.set(ACCOUNTS, player, town.account(player));
  stored.set(PLAYERS, player, { room: FIRST_PLACE, sleptOn: null, round: null });
  for (const { kind, id, json } of piecesOf(town, makeup).sort((a, b) => a.id - b.id)) {
    const table = town.blueprint.tables.get(kind);
    if (table) stored.set(table, id, table.parse(JSON.parse(json)));
  }
  const world = new World(town.recall(SETTINGS), stored);
  world.setEpoch(town.epochMs);
  world.presence.arrive(player, world.player(player).room, nowMs);
  return world;
}

/** Plays a turn of the student's in their own world, and makes its words and its refusal those of `turn`. */
export function playIn(turn: Turn, world: World, { player }: Makeup, play: (inside: Turn) => void): void {
  const { lines, code, dialog, isVerbatim = false, deliveries } = runTurn(world, turn.nowMs, player, play);
  for (const { module, error } of world.takeFaults()) turn.reportFault(module, error);
  if (code) throw new Refusal(code, ...lines);
  turn.reply(...lines);
  [turn.dialog, turn.isVerbatim] = [dialog, isVerbatim];
  for (const { to, kind, lines: told } of deliveries) if (to.length > 0) turn.send({ to: player, kind, lines: told });
}

export function saveOwnWorld(turn: Turn, world: World, makeup: Makeup): void {
  const numbers = new Map(piecesOf(turn, makeup).map(({ kind, id, number }) => [`${kind}:${id}`, number]));
  world.takeUnsaved().forEach((table, id, record) => {
    if (table === ACCOUNTS) return;
    const number = numbers.get(`${table.kind}:${id}`);
    const piece = { player: makeup.player, makeup: makeup.id, kind: table.kind, id, json: JSON.stringify(record) };
    if (record === null) turn.delete(PIECES, number ?? 0);
    else if (number === undefined) turn.append(PIECES, piece);
    else turn.put(PIECES, number, piece);
  });
}
