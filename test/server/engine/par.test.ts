import { expect, test } from "vitest";
import { BOT_HEADER } from "../../../server/gateway/client.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join, joinAsTeacher } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";

test("a par that a restart left missing is found on another thread, and a bot's mark outlasts its round", async () => {
  const first = await startDrivenServer();
  const teacher = await joinAsTeacher(first.url);
  await join(first.url, "Robo", { headers: { [BOT_HEADER]: "1" } });
  await join(first.url, "Ada");
  await teacher.type("round start 5 farm", "yes", "resume");
  await join(first.url, "Robo");
  for (let day = 1; day <= 5; day++) await teacher.type("step", "yes");
  await first.stop();

  const second = await startDrivenServer([], first.folder);
  const ada = await join(second.url, "Ada");
  expect((await ada.type("debrief")).text).toContain("Par is still being worked out");
  await second.advance(250);
  expect((await ada.hears(/debrief is ready/)).text).toMatch(/\$92\.93 after 5 days[^]*Day \d cost most/);
  expect((await ada.type("top")).text).toMatch(/Robo .*\(bot\)\n.*Ada .*\d$/m);
  const sheet = await fetch(`${second.http}/w/town/scores.csv`, {
    headers: { authorization: `Bearer ${TEACHER_KEY}` },
  });
  expect(await sheet.text()).toMatch(/,bot\r\nRobo,farm,.*,yes\r\nAda,farm,.*,no\r\n/);
});
