import { join as pathTo } from "node:path";
import { expect, test } from "vitest";
import { run, SERVER, startServer, tempFolder } from "../../../support/processes.ts";
import { ANSWERS } from "../../world/workshop/jobs/answers.ts";
import { askFor, joinWithSlip, openDesk, rowsOf, sheet } from "./support.ts";

const CLASS = Array.from({ length: 12 }, (_, i) => `Pupil Number${"abcdefghijkl"[i]},${i + 1}`);

test("a class that submits as the server is killed is on time and marked, and a backup keeps the marks", async () => {
  const [data, restored] = [tempFolder(), tempFolder()];
  const inZone = (TZ, folder) => startServer(["--data", folder, "--tick-ms", 0], { env: { TZ } });
  const first = await inZone("Asia/Tokyo", data);
  const slips = await sheet(first, "roster.csv", ["Name,ID", "=cmd() Absent,007", ...CLASS].join("\n"));
  const desk = await openDesk(first);
  await desk.run("assign boxes due in 2 days late 50%");
  await desk.run(`mark ${slips[1].name} boxes 7.5`);
  const students = await Promise.all(slips.slice(1).map((slip) => joinWithSlip(first, slip)));
  await Promise.all(students.map((each) => each.request({ save: { name: "boxes.js", text: ANSWERS.boxes.js } })));
  const receipts = await Promise.all(students.map((each) => each.type("submit boxes")));
  first.child.kill("SIGKILL");
  const dueMs = Math.ceil(Date.now() / 1000) * 1000;
  expect(receipts.map(({ text }) => text)).toEqual(students.map(() => expect.stringContaining("It is on time.")));
  await first.exited;
  await expect.poll(Date.now).toBeGreaterThan(dueMs);

  // The deadline is moved to the moment of the kill, which no test could hit by waiting for it.
  const second = await inZone("America/Los_Angeles", data);
  const moved = await (
    await openDesk(second)
  ).confirm(`assign boxes due ${new Date(dueMs).toISOString().slice(0, 19)}`);
  expect(moved.ok).toBe(true);
  const unmarked = async () => (await askFor(second, "gradebook.csv")).headers.get("submissions-unmarked");
  await expect.poll(unmarked).toBe("0");
  const gradebook = await (await askFor(second, "gradebook.csv")).text();
  const [absent, overridden, ...others] = rowsOf(gradebook);
  expect(absent).toEqual({
    student_id: "007",
    full_name: "'=cmd() Absent",
    name: slips[0].name,
    boxes: "",
    boxes_late: "",
  });
  expect(overridden.boxes).toBe("7.5");
  expect(others.map((row) => [row.boxes, row.boxes_late])).toEqual(CLASS.slice(1).map(() => ["20", "0"]));
  second.child.kill("SIGKILL");
  await second.exited;

  const backup = pathTo(tempFolder(), "town.backup");
  await run(process.execPath, [SERVER, "backup", backup, "--data", data]);
  await run(process.execPath, [SERVER, "restore", backup, "--data", restored]);
  const third = await inZone("UTC", restored);
  expect(await (await askFor(third, "gradebook.csv")).text()).toBe(gradebook);
  expect(await (await askFor(third, "gradebook.csv?sep=semicolon")).text()).toContain(";7,5;0\r\n");

  const fill = (query, file) => askFor(third, `gradebook.csv?${query}`, file).then((answer) => answer.text());
  await (await openDesk(third)).run("assign feed due tomorrow");
  const [head, rows] = ["Name,ID,Lab\n", "Pupil Numbera,1,\nPupil Numberb,2,4\n"];
  expect(await fill("job=boxes&column=Boxes&job=feed&column=Lab", head + rows)).toBe(
    "Name,ID,Lab,Boxes\nPupil Numbera,1,,7.5\nPupil Numberb,2,4,20\n",
  );
  expect(await fill("job=boxes&column=Lab&job=feed&column=lab", head + rows)).toContain("cannot both go in");
  expect(await fill("job=lease&column=Lab", head + rows)).toContain("is set");

  expect((await fetch(`${third.http}/w/town/gradebook.csv`)).status).toBe(401);
  expect((await askFor(third, "gradebook.csv", undefined, "wrong")).status).toBe(401);
  const locked = await openDesk(third, null);
  locked.socket.send(JSON.stringify({ id: 1, look: ["files", 1] }));
  locked.socket.send(JSON.stringify({ key: "wrong" }));
  await locked.next(({ type }) => type === "locked");
  expect(locked.frames).toHaveLength(1);
});
