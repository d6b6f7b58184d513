import { join } from "node:path";
import { expect, test } from "vitest";
import { joinAsText, PASSWORD } from "../support/players.ts";
import { launch, ROOT, SHORT_LEASE, startServer, tempFolder } from "../support/processes.ts";

const program = (secondLine) => ["def day(town):", secondLine, "    town.garden.plant()"];

test("in real wscat, a newcomer mends a slip and earns stars, and a kill loses no submission", async () => {
  const flags = ["--data", tempFolder(), "--tick-ms", 0, ...SHORT_LEASE];
  const server = await startServer(flags);
  const ada = launch(process.execPath, [join(ROOT, "node_modules/wscat/bin/wscat"), "-c", server.url]);
  async function run(lines, ending) {
    ada.stdout = "";
    ada.child.stdin.write(`${lines}\n`);
    return (await ada.waitFor(ending)).input;
  }
  const write = (lines) => run(["edit flowers.py", ...lines, "."].join("\n"), /Saved flowers.py/);
  await ada.waitFor(/name/i);
  await run(`Ada\n${PASSWORD}`, /Command: /);

  expect(await run("jobs", /None is locked/)).toMatch(/type: job flowers/);
  expect(await run("job flowers", /to test it/)).toMatch(/edit flowers.py/);
  await write(program("    town.garden.buy(five)"));
  expect(await run("try flowers", /scores/)).toMatch(/flowers.py, line 2: .*five[^]*edit flowers.py/);
  await write(program("    town.garden.buy(5)"));
  expect(await run("try flowers.py", /scores/)).toMatch(/scores 10 of 10.*submit flowers/);
  expect(await run("submit flowers", /scores/)).toMatch(/\[\*\*\*\].*three stars[^]*job bouquet/);

  await run("submit landscaper flowers.py", /You hand in/);
  await server.kill();
  const back = await joinAsText((await startServer(flags)).url, "Ada");
  await expect.poll(() => back.type("job landscaper")).toMatch(/last submission, flowers.py, scored 0 of 6/);
  expect(await back.type("jobs")).toMatch(/\[\*\*\*\] +flowers/);
});
