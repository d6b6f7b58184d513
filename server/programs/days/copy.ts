/** One day on a copy of the games. It stays outside the sandbox, so a program changes it only by legal moves. */
import { weekdayOf, type Weekday } from "../../../shared/calendar.ts";
import * as farms from "../../../shared/games/farm.ts";
import * as gardens from "../../../shared/games/garden.ts";
import * as lawns from "../../../shared/games/lawns.ts";
import { requireTool } from "../../../shared/games/tools.ts";
import type { Forecast, ShownGames } from "../../../shared/protocol.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Rules } from "../../../shared/rules.ts";
import type { DaysRequest, Games, Today, TownMove } from "../../../shared/workshop/days.ts";

interface Morning extends Today {
  readonly games: Games;
  readonly day: number;
  readonly tick: number;
  readonly rules: Rules;
  readonly prices?: Forecast | undefined;
}

export class Copy {
  readonly weekday: Weekday;
  readonly moves: TownMove[] = [];
  games: Games;
  sawToFarm = false;
  #grubsLeft: number;
  #dozensLeft: number;
  #hasMowed: boolean;

  constructor(readonly morning: Morning) {
    const { games, day, rules } = morning;
    this.games = games;
    this.weekday = weekdayOf(day);
    this.#grubsLeft = morning.grubsLeft ?? rules.dailyGrubs;
    this.#dozensLeft = morning.dozensLeft ?? farms.eggDemand(this.weekday, rules);
    this.#hasMowed = morning.hasMowed ?? false;
  }

  get shown(): ShownGames {
    const { farm, garden } = this.games;
    const { cashCents, daysWorked, won } = this.games.lawns;
    const { prices, tick, rules } = this.morning;
    return {
      farm: farm && {
        ...farm,
        maxGrubs: farms.maxGrubs(farm.balanceCents, this.#market),
        maxDozens: farms.maxDozens(farm.eggs, this.weekday, this.#market),
        ...(prices && { prices }),
      },
      lawns: { cashCents, daysWorked, won },
      garden: gardens.shownGarden(garden, tick, rules),
    };
  }

  /** The rules, with what is left of today's limits in place of the whole. */
  get #market(): Rules {
    const demand = `${this.weekday.toLowerCase()}Dozens`;
    return { ...this.morning.rules, dailyGrubs: this.#grubsLeft, [demand]: this.#dozensLeft };
  }

  /** Throws the game's `Refusal`. `args` are whatever the program passed. */
  play(game: keyof Games, name: string, [first, second]: readonly unknown[]): void {
    const count = (value: unknown) => (typeof value === "number" ? value : Number.NaN);
    if (game === "farm") this.#playFarm(name, count(first));
    else if (game === "garden") this.#playGarden(name, count(first));
    else this.#playLawns(name, typeof first === "string" ? first : "", count(second ?? 1));
  }

  /** The games on the next morning. */
  passNight(ticks: number, idleFarm: DaysRequest["idleFarm"]): { games: Games; night?: farms.Night } {
    const { rules, tick } = this.morning;
    const garden = gardens.harvest(this.games.garden, tick + ticks, 0).state;
    let { farm } = this.games;
    const isIdle = !this.moves.some(({ game, name }) => game === "farm" && name !== "start");
    const short = farm && isIdle ? farms.feedShortfall(farm, rules) : 0;
    const isShut = idleFarm === "shuts" && (short > 0 || !this.sawToFarm);
    if (!farm || isShut) return { games: { ...this.games, garden } };
    if (idleFarm === "feeds itself") {
      farm = farms.buyGrubs(farm, Math.min(short, farms.maxGrubs(farm.balanceCents, this.#market)), rules).state;
    }
    const night = farms.passNight(farm, rules);
    return { games: { ...this.games, garden, farm: night.bankrupt ? null : night.farm }, night };
  }

  /** Buying a grub at a time in a loop is one move. */
  #made(move: TownMove, change: Partial<Games>): void {
    this.games = { ...this.games, ...change };
    const last = this.moves.at(-1);
    if (last?.count && move.count && last.game === move.game && last.name === move.name && last.tool === move.tool) {
      this.moves[this.moves.length - 1] = { ...last, count: last.count + move.count };
    } else if (move.count !== 0) {
      this.moves.push(move);
    }
  }

  #playFarm(name: string, count: number): void {
    const { rules } = this.morning;
    const { farm } = this.games;
    this.sawToFarm = true;
    if (name === "start") {
      if (farm && !farms.isOver(farm, rules)) {
        throw new Refusal("farm_running", "Your farm is still running, and has a future.");
      }
      [this.#grubsLeft, this.#dozensLeft] = [rules.dailyGrubs, farms.eggDemand(this.weekday, rules)];
      this.#made({ game: "farm", name }, { farm: farms.newFarm(rules) });
    } else if (!farm) {
      throw new Refusal("no_farm", "You have no farm.");
    } else if (name === "buy") {
      this.#made({ game: "farm", name, count }, { farm: farms.buyGrubs(farm, count, this.#market).state });
      this.#grubsLeft -= count;
    } else if (name === "sell") {
      const { state } = farms.sellDozens(farm, count, this.weekday, this.#market);
      this.#made({ game: "farm", name, count }, { farm: state });
      this.#dozensLeft -= count;
    }
  }

  #playLawns(name: string, toolName: string, count: number): void {
    const { rules } = this.morning;
    const own = this.games.lawns;
    if (name === "mow") {
      if (this.#hasMowed && !own.won) throw new Refusal("already_mowed", "You have mowed today. Wait for morning.");
      this.#made({ game: "lawns", name }, { lawns: lawns.mow(own, rules).state });
      this.#hasMowed = true;
    } else if (name === "upgrade") {
      this.#made({ game: "lawns", name }, { lawns: lawns.upgrade(own, rules).state });
    } else if (name === "buy" || name === "sell") {
      const [tool, deal] = [requireTool(toolName), name === "buy" ? lawns.buyTool : lawns.sellTool];
      if (count !== 0) this.#made({ game: "lawns", name, tool, count }, { lawns: deal(own, tool, count, rules).state });
    }
  }

  #playGarden(name: string, count: number): void {
    const { rules, tick } = this.morning;
    const { garden } = this.games;
    if (name === "buy" && count !== 0) {
      this.#made({ game: "garden", name, count }, { garden: gardens.buySeeds(garden, count, rules).state });
    } else if (name === "plant") {
      const { state } = gardens.plant(garden, tick, rules, 0);
      if (!state.plot) throw new Refusal("not_enough_goods", "You have no seeds. Buy some first.");
      this.#made({ game: "garden", name }, { garden: state });
    } else if (name === "fertilize") {
      this.#made({ game: "garden", name }, { garden: gardens.fertilize(garden, tick, rules).state });
    }
  }
}
