import { expect } from "vitest";
import { COUNTER } from "../support/farmhands.ts";
import { connect, join } from "../support/players.ts";

/** A garden holds only so many seeds. */
const PLANTER = COUNTER.replace("town.garden.buy", "if (town.garden.seeds === 100) town.garden.plant();\n  $&");
const boughtIn = ({ garden }) => garden.seeds + garden.planted + garden.flowers;

/** Has a real farmhand that buys a seed a day, and checks after each kill that no day was repeated or left out. */
export class Employer {
  days = 0;
  #player;

  async signIn(url, name) {
    if (!this.#player) {
      this.#player = await join(url, name);
      await this.#player.request({ save: { name: "count.js", text: PLANTER } });
      expect((await this.#player.type("deposit 1000000", "farmhand count.js")).ok).toBe(true);
      return;
    }
    const { token } = this.#player;
    this.#player = Object.assign(await connect(url), { token });
    await this.#player.request({ resume: token });
    const { text, state } = await this.#player.type("farmhand");
    const days = [...text.matchAll(/^Day (\d+):/gm)].map(([, day]) => Number(day));
    expect(days, text).toEqual(days.map((_, i) => days[0] + i));
    expect(state.day - (days.at(-1) ?? state.day), text).toBeLessThanOrEqual(1);
    expect(boughtIn(state), text).toBeGreaterThanOrEqual(this.days);
    this.days = boughtIn(state);
    expect(this.days, text).toBe(Number([...text.matchAll(/\| (\d+)$/gm)].at(-1)?.[1] ?? this.days));
  }

  /** So that kills fall all through a farmhand's day, and not only while a new server's sandbox starts. */
  async worked() {
    this.#player.forgetUnread();
    this.days = boughtIn((await this.#player.hears(/Your farmhand.* bought/)).state);
  }
}
