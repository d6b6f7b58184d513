import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Pool, WorkerDied } from "../../sandbox/pool.ts";
import { tempFolder } from "../support/processes.ts";

const TASKS = "test/sandbox/tasks.mjs";
const pool = new Pool({ threads: 1, givesWay: true });
afterAll(() => pool.close());

test("a runaway or a task's error leaves the worker warm, and its death fails only that call", async () => {
  const runaway = await pool.call(TASKS, "python", "while True: pass");
  expect(runaway.ran.ending).toBe("work");
  await expect(pool.call(TASKS, "fail")).rejects.toThrow(RangeError);
  const source = "import _host\nprint(_host.call(21))";
  expect(await pool.call(TASKS, "python", source)).toMatchObject({
    threadId: runaway.threadId,
    ran: { stdout: "42\n" },
  });

  const [dying, queued] = [pool.call(TASKS, "die"), pool.call(TASKS, "python", source)];
  await expect(dying).rejects.toThrow(WorkerDied);
  expect((await queued).ran.stdout).toBe("42\n");
});

test.skipIf(process.platform !== "linux")("workers can give way to the rest of the process", async () => {
  expect(await pool.call(TASKS, "priority")).toBe(19);
});

test.skipIf(process.platform !== "linux")(
  "closing the pool in the middle of a run leaves no process or folder",
  async () => {
    const note = join(tempFolder(), "note");
    const running = pool
      .call(TASKS, "shell", `echo $$ $PWD > ${note}.new; mv ${note}.new ${note}; exec sleep 9`)
      .catch((error) => error);
    await expect.poll(() => existsSync(note)).toBe(true);
    const [id, folder] = readFileSync(note, "utf8").trim().split(" ");
    await pool.close();
    expect(await running).toBeInstanceOf(WorkerDied);
    expect(existsSync(folder)).toBe(false);
    await expect.poll(() => existsSync(`/proc/${id}/cwd`), { timeout: 5000 }).toBe(false);
  },
);
