import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { connect, join, joinAsText, JsonPlayer } from "../../support/players.ts";
import { freePort, launch, ROOT, run, SERVER, startServer, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";

const serve = (flags, options) => run(process.execPath, [SERVER, ...flags], { cwd: tempFolder(), ...options });

test("with no flags but a port, it says where the data is and how to join, and shows its key once", async () => {
  const cwd = tempFolder();
  const first = launch(process.execPath, [SERVER], { cwd, env: { PORT: await freePort() } });
  const [, url] = await first.waitFor(/With wscat +wscat -c (\S+)/);
  const [, key] = await first.waitFor(/Teacher key for "town": (\S+)/);
  expect(first.stderr).toMatch(/data is in the folder .*data\n/);
  expect(first.stderr).toContain(`zuckerville ${url}\n`);
  expect(await first.kill("SIGTERM")).toBe(0);
  expect(first.stdout).not.toContain(key);
  expect(
    first.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("Listening.");

  const second = launch(process.execPath, [SERVER, "--port", 0], { cwd });
  const [, again] = await second.waitFor(/With wscat +wscat -c (\S+)/);
  expect((await (await join(again, "Ada")).type("teacher", key, "roster")).ok).toBe(true);
  expect(second.stderr).not.toContain("Teacher key");
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s tells the players and exits cleanly", async (signal) => {
  const server = await startServer();
  const players = [await joinAsText(server.url, "Ada"), await connect(`${server.url}/classic/chickens`)];
  expect(await server.kill(signal)).toBe(0);
  for (const player of players) {
    expect(await player.closed).toBe(1001);
    expect(JSON.stringify(player.frames.at(-1))).toMatch(/shutting down/);
  }
});

test.each([
  [["--port", "banana"], /whole number from 0 to 65535/],
  [["--password-cost", "3"], /from 4 to 20/],
  [["--tick-ms", "-1"], /whole number/],
  [["--teacher-kye=hunter2"], /unknown option '--teacher-kye'/],
  [["--world", "a/b"], /letters \(a-z\), digits/],
  [["--teacher-key", "oak=hunter2"], /names a world that no --world does/],
  [["--teacher-key", "7"], /at least 8 characters/],
  [["--teacher-key", "town= hunter2 "], /at least 8 characters/],
  [["--rules", "nowhere.json"], /nowhere\.json: there is no such file/],
  [["--tls-cert", "cert.pem"], /go together/],
  [["--redis-cluster"], /needs --redis/],
  [["--advertise", "here"], /must be a URL/],
  [["restor", "file"], /too many arguments|unknown command/],
])("%j gets one plain sentence", async (flags, sentence) => {
  const { code, stderr } = await serve(flags);
  expect(code).toBe(1);
  expect(stderr).toMatch(sentence);
  expect(stderr).toMatch(/^[^\n]+\n$/);
  expect(stderr).not.toContain("hunter2");
});

test("so does a port in use", async () => {
  const { port } = await startServer();
  const { code, stderr } = await serve(["--port", port]);
  expect([code, stderr]).toEqual([
    1,
    `Port ${port} is in use. Stop the program that has it, or choose another with --port.\n`,
  ]);
});

test("every flag has a variable, and a flag outranks it", async () => {
  const rules = joinPath(tempFolder(), "rules.json");
  writeFileSync(rules, '{"startZuckerdollars": 8}');
  const env = {
    ZUCKERVILLE_TICK_MS: "0",
    ZUCKERVILLE_DAY_TICKS: "7",
    ZUCKERVILLE_WORLD: "elm,oak",
    ZUCKERVILLE_JOIN_CODE: "elm=leaf,oak=acorn",
    ZUCKERVILLE_RULES: rules,
    ZUCKERVILLE_REDIS_CLUSTER: "false",
    ZUCKERVILLE_ADVERTISE: "",
    REDIS_URL: `redis://127.0.0.1:${await freePort()}`,
  };
  const { url } = await startServer(["--day-ticks", 9], { env });
  const { state } = await join(`${url}/w/oak`, "Ada", { code: "acorn" });
  expect(state).toMatchObject({ clock: { tickMs: 0, dayTicks: 9 }, garden: { zuckerdollars: 8 } });
  expect((await connect(`${url}/classic/zuckerville`)).frames[0].prompt).toBe("[0 $8] Command: ");
});

test.skipIf(lacks("openssl"))("with a certificate, it serves wss:// and passes its own health check", async () => {
  const [cert, key] = ["cert.pem", "key.pem"].map((name) => joinPath(tempFolder(), name));
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
  await run("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject]);
  const server = await startServer(["--tls-cert", cert, "--tls-key", key]);
  expect(server.url).toMatch(/^wss:/);
  expect((await (await connect(server.url, JsonPlayer, { ca: readFileSync(cert) })).type("Ada")).ask).toBe(
    "newPassword",
  );

  const check = () =>
    run(process.execPath, [joinPath(ROOT, "dist/server/healthcheck.js")], {
      env: { PORT: server.port, ZUCKERVILLE_TLS_CERT: cert },
    });
  expect((await check()).code).toBe(0);
  await server.kill();
  expect((await check()).code).toBe(1);
});
