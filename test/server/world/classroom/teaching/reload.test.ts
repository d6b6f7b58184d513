import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { Engine } from "../../../../../server/engine/engine.ts";
import { EmbeddedWorld } from "../../../../../server/store/embedded/world.ts";
import { startDrivenServer } from "../../../../support/driven-server.ts";
import { join, joinAsTeacher } from "../../../../support/players.ts";
import { tempFolder } from "../../../../support/processes.ts";

const street = (name) => `places:\n  ${name}:\n    description: A fine ${name}.\n    exits: { east: lawns }\n`;

/** `wrapper` is given the real call, to make or not. */
function wrap(Class, method, wrapper) {
  const real = Class.prototype[method];
  vi.spyOn(Class.prototype, method).mockImplementation(function (...args) {
    return wrapper(() => real.apply(this, args));
  });
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ["the new files are in use", "change"],
  ["the mods have heard of it", "actAsDesk"],
])("a reload is not refused if the store goes away once %s", async (_when, step) => {
  const store = { isAway: false, failures: 0 };
  wrap(EmbeddedWorld, "write", async (write) => {
    if (!store.isAway) return write();
    store.failures++;
    throw new Error("The store is away.");
  });
  const file = joinPath(tempFolder(), "street.yaml");
  writeFileSync(file, street("bakery"));
  const { url, advance } = await startDrivenServer(["--town", file, "--tick-ms", 0, "--lease-ms", 2000]);
  const [teacher, ada, bob] = [await joinAsTeacher(url), await join(url, "Ada"), await join(url, "Bob")];

  // Ada's save sticks just after this step, so that whatever the reload does next must wait behind it.
  let isStuck = false;
  wrap(Engine, step, async (takeStep) => {
    const answer = await takeStep();
    store.isAway = true;
    void ada.type("deposit 1");
    await expect.poll(() => store.failures).toBeGreaterThan(0);
    await advance(100);
    isStuck = true;
    return answer;
  });
  writeFileSync(file, street("forge"));
  const reply = teacher.type("reload");
  await expect.poll(() => isStuck).toBe(true);
  await advance(5000);
  store.isAway = false;
  await advance(1000);

  expect(await reply).toMatchObject({ ok: true, text: expect.stringContaining("now runs on its files") });
  expect((await bob.type("go forge")).text).toContain("A fine forge.");
});
