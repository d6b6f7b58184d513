import { expect } from "vitest";
import { connect, join } from "../support/players.ts";

/** By their scores. They take turns, so that no mark can pass for the next. */
const FILES = { 20: "const boxesNeeded = (eggs, size) => Math.ceil(eggs / size);", 0: "const boxesNeeded = () => -1;" };

/** Submits to the real sandbox again and again, and checks after each kill that what was acknowledged gets its mark. */
export class Submitter {
  marked = 0;
  /** Those whose server died between the acknowledgement and the mark. */
  interrupted = 0;
  #player;
  #last;
  #owed;

  async signIn(url, name) {
    if (!this.#player) return void (this.#player = await join(url, name));
    const { token } = this.#player;
    this.#player = Object.assign(await connect(url), { token });
    await this.#player.request({ resume: token });
    const brief = async () => (await this.#player.type("job boxes")).text;
    await expect.poll(brief).not.toMatch(/waiting to be marked/);
    const score = Number(/last submission.* scored (\d+)/.exec(await brief())?.[1]);
    if (this.#owed === undefined) return void (this.#last = score);
    this.interrupted++;
    this.#check(score);
  }

  /** Goes on until the server dies. */
  async play() {
    const player = this.#player;
    const unlessDead = (waiting) => waiting.catch(() => undefined);
    for (;;) {
      player.forgetUnread();
      const score = this.#last === 20 ? 0 : 20;
      const saved = await unlessDead(player.request({ save: { name: "boxes.js", text: FILES[score] } }));
      const reply = saved?.ok ? await unlessDead(player.type("submit boxes")) : saved;
      if (!reply) return;
      if (reply.code === "store_unavailable") continue;
      expect(reply.ok, reply.text).toBe(true);
      this.#owed = score;
      const result = await unlessDead(player.event("result"));
      if (!result) return;
      this.#check(result.score);
    }
  }

  #check(score) {
    expect(score).toBe(this.#owed);
    [this.#last, this.#owed] = [score, undefined];
    this.marked++;
  }
}
