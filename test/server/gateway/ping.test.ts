import { expect, test } from "vitest";
import { connect, join } from "../../support/players.ts";
import { startServer } from "../../support/processes.ts";

test("a ping gets a bare reply, before sign-in, in the town and at a table, and play goes on", async () => {
  const { url } = await startServer();
  for (const player of [await connect(url), await join(url, "Ada"), await connect(`${url}/classic/chickens`)]) {
    expect(await player.request({ ping: true })).toEqual({
      type: "reply",
      id: expect.any(Number),
      ok: true,
      lines: [],
    });
    expect(await player.type("help")).toHaveProperty("prompt");
  }
});
