import { expect, test } from "vitest";
import { joinAsText } from "../support/players.ts";
import { SHORT_LEASE, startServer, tempFolder } from "../support/processes.ts";

const program = (secondLine) => ["def day(town):", secondLine, "    town.garden.plant()"];

test("in plain text, a newcomer mends a slip and earns stars, and a kill loses no submission", async () => {
  const flags = ["--data", tempFolder(), "--tick-ms", 0, ...SHORT_LEASE];
  const server = await startServer(flags);
  const ada = await joinAsText(server.url, "Ada");
  async function write(lines) {
    for (const line of ["edit flowers.py", ...lines, "."]) ada.socket.send(line);
    await ada.hears(/Saved flowers.py/);
  }
  async function run(line, ending) {
    ada.forgetUnread();
    ada.socket.send(line);
    return ada.hears(ending);
  }

  expect(await ada.type("jobs")).toMatch(/type: job flowers/);
  expect(await ada.type("job flowers")).toMatch(/edit flowers.py/);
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
