import { expect, test } from "vitest";
import { connect, join, joinAsTeacher } from "../support/players.ts";
import { startRedis, startServer, TEACHER_KEY } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { feedUpTo, playTable, townMoves } from "../support/strategies.ts";

const DAYS = 12;
/** A Monday, so that the latecomer's farm has the same weekdays as one at the table. */
const LATE_DAY = 8;
const code = "tulip";

/** Reads rows such as `3.  Ada  12 days  $80.25`. */
function farmStandings(text) {
  return [...text.matchAll(/^ +(\d+)\. +(\S+) +(\d+) days? +(-?)\$(\d+\.\d\d)/gm)].map(
    ([, rank, name, days, sign, dollars]) => ({ rank: +rank, name, days: +days, balance: +(sign + dollars) }),
  );
}

function resultAtTable({ name, strategy, days }) {
  const { mornings, text } = playTable(strategy, { days });
  const bust = /balance is -\$([\d.]+),.*\nYour farm lasted (\d+)/.exec(text);
  if (bust) return { name, days: +bust[2], balance: -Number(bust[1]) };
  return { name, days, balance: +/balance \$([\d.]+),/.exec(mornings.at(-1))[1] };
}

async function sheet(server, file) {
  const response = await fetch(`${server.http}/w/town/${file}`, {
    headers: { authorization: `Bearer ${TEACHER_KEY}` },
  });
  const [header, ...rows] = (await response.text())
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((title, i) => [title, row[i]])));
}

async function playDay({ player, strategy }) {
  const { farm, asleep } = (await player.type("time")).state;
  for (const line of farm && !asleep ? townMoves(strategy, farm) : []) {
    expect(await player.type(line)).toMatchObject({ ok: true });
  }
}

test.skipIf(lacks("redis-server"))("a whole lesson for 40 students, with a crash in the middle", async () => {
  const redis = await startRedis();
  const flags = ["--redis", redis.url, "--join-code", code, "--tick-ms", 0];
  let server = await startServer(flags);
  const enrol = async (name, flock, days) => ({
    name,
    days,
    strategy: feedUpTo(flock),
    player: await join(server.url, name, { code }),
  });
  const students = await Promise.all(Array.from({ length: 40 }, (_, i) => enrol(`Élève${i}`, i, DAYS)));
  const [dropper, heckler, forgetter] = students.slice(20);

  // With `teacher` and the key, that is five lines.
  let teacher = await joinAsTeacher(server.url, "Teach", { code });
  expect((await teacher.type(`round start ${DAYS}`, "yes")).text).toMatch(/with 40 students/);
  await teacher.type("resume");

  const incidents = {
    async 2() {
      await teacher.type(`mute ${heckler.name}`);
      expect((await heckler.player.type("chat boo")).code).toBe("muted");
    },
    async 3() {
      dropper.player.socket.terminate();
      await expect.poll(async () => (await teacher.type(`inspect ${dropper.name}`)).text).toMatch(/away/);
      dropper.player = await join(server.url, dropper.name);
    },
    async 4() {
      await forgetter.player.type("quit");
      const player = await connect(server.url);
      expect((await player.type(forgetter.name, "no idea")).code).toBe("wrong_password");
      const [, once] = /: (\S+)\n/.exec((await teacher.type(`password ${forgetter.name}`)).text);
      const { resume } = await player.type(once, "a better one");
      forgetter.player = Object.assign(player, { token: resume });
    },
    async 6() {
      await Promise.all(students.slice(0, 20).map(playDay));
      await server.kill();
      server = await startServer(flags);
      await expect.poll(server.health).toBe(200);
      teacher = await join(server.url, "Teach");
      for (const student of students) {
        const { token } = student.player;
        student.player = await connect(server.url);
        await student.player.request({ resume: token });
      }
      expect(students.filter(({ player }) => player.state.asleep)).toEqual(students.slice(0, 20));
      expect((await heckler.player.type("chat boo")).code).toBe("muted");
    },
    async [LATE_DAY]() {
      students.push(await enrol("Latecomer", 40, DAYS - LATE_DAY + 1));
    },
  };
  for (let day = 1; day <= DAYS; day++) {
    await incidents[day]?.();
    expect((await teacher.type("time")).state.day).toBe(day);
    await Promise.all(students.map(playDay));
  }

  const announcement = (await teacher.hears(/final standings/)).text;
  const announced = farmStandings(announcement);
  expect(announcement).toMatch(/Latecomer .*\(late\)/);
  expect(announcement).toMatch(/Élève0 +9 days +-\$9\.31 +\(bankrupt\)/);
  const best = (a, b) => b.days - a.days || b.balance - a.balance;
  const atTable = students.map(resultAtTable);
  const ranked = atTable.map((row) => ({ ...row, rank: 1 + atTable.filter((other) => best(other, row) < 0).length }));
  expect(announced).toEqual(announced.toSorted(best));
  expect(new Set(announced)).toEqual(new Set(ranked));

  const top = [];
  for (let page = 1; page <= 5; page++) top.push(...farmStandings((await teacher.type(`top farm ${page}`)).text));
  expect(top).toEqual(announced);

  const scores = (await sheet(server, "scores.csv")).filter(({ game }) => game === "farm");
  const exported = scores.map(({ rank, name, days, balance }) => ({
    rank: +rank,
    name,
    days: +days,
    balance: +balance,
  }));
  expect(new Set(exported)).toEqual(new Set(announced));
  const nights = await sheet(server, "days.csv");
  for (const { name, days, balance } of announced) {
    const own = nights.filter((night) => night.name === name);
    expect([own.length, +own.at(-1).balance]).toEqual([days, balance]);
  }
});
