import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { startDrivenServer } from "../support/driven-server.ts";
import { join } from "../support/players.ts";

/** Ends the pool's next thread at once, or else as soon as it has said that it is ready and been given its work. */
async function killNextThread(isAtWork) {
  const [thread] = await once(process, "worker");
  if (isAtWork) await once(thread, "message");
  await thread.terminate();
}

test("a thread that dies three times under a try is owned up to, and under a farmhand costs no move and doubles none", async () => {
  const server = await startDrivenServer(["--tick-ms", 0]);
  const ada = await join(server.url, "Ada");
  await ada.request({ save: { name: "hand.js", text: "function day(town) { town.garden.buy(2) }" } });

  const killThree = async () => {
    for (let death = 0; death < 3; death++) await killNextThread(false);
  };
  await Promise.all([killThree(), ada.type("try hand.js")]);
  expect((await ada.event("result")).text).toMatch(/no fault of yours. Try it again/);

  await Promise.all([killNextThread(true), ada.type("farmhand hand.js", "sleep")]);
  const { text, state } = await ada.event("farmhand");
  expect([text, state.garden.seeds]).toEqual(["Your farmhand bought 2 seeds.", 2]);
  expect(server.logs.filter((line) => line.includes("A task failed"))).toHaveLength(4);
});

test("a thread that dies under a submission costs it no mark", async () => {
  const server = await startDrivenServer(["--tick-ms", 0]);
  const ada = await join(server.url, "Ada");
  await ada.request({
    save: { name: "boxes.js", text: "const boxesNeeded = (eggs, size) => Math.ceil(eggs / size);" },
  });
  await Promise.all([killNextThread(true), ada.type("submit boxes")]);
  expect(await ada.event("result")).toMatchObject({ job: "boxes", submitted: true, score: 20, stars: 3 });
  expect(server.logs.filter((line) => line.includes("A task failed"))).toHaveLength(1);
});

test("a server where nobody has run code starts no thread", async () => {
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on("worker", note);
  onTestFinished(() => void process.off("worker", note));
  const server = await startDrivenServer(["--tick-ms", 0]);
  const ada = await join(server.url, "Ada");
  await ada.request({ save: { name: "hand.js", text: "function day(town) {}" } });
  await ada.type("jobs", "job flowers", "show hand.js", "sleep");
  expect(threads).toEqual([]);
  await ada.type("try hand.js");
  await ada.event("result");
  expect(threads).toHaveLength(1);
});
