/** A Redis Cluster over TLS, whose certificate names `localhost` and no address. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { describe, expect, onTestFinished, test } from "vitest";
import { depositOnce, refusal, storeRefusal } from "../server/store/playing.ts";
import { freePort, run, startRedis, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { adminOf } from "./redis-admin.ts";

async function makeCertificate() {
  const folder = tempFolder();
  const [cert, key] = ["cert.pem", "key.pem"].map((file) => join(folder, file));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test";
  await run("openssl", [
    ...request.split(" "),
    "-addext",
    "subjectAltName=DNS:localhost",
    "-out",
    cert,
    "-keyout",
    key,
  ]);
  return { cert, key, trusting: { env: { NODE_EXTRA_CA_CERTS: cert } } };
}

describe.skipIf(lacks("redis-server", "openssl"))("a cluster over TLS", () => {
  test("needs its nodes to announce their names, and then plays though a seed is down", async () => {
    const { cert, key, trusting } = await makeCertificate();
    const [port, bus, down] = [await freePort(), await freePort(), await freePort()];
    const tls = ["--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key, "--tls-ca-cert-file", cert];
    const cluster = ["--cluster-enabled", "yes", "--cluster-port", bus, "--cluster-announce-ip", "127.0.0.1"];
    const admin = adminOf(
      await startRedis({ flags: [...tls, "--tls-auth-clients", "no", "--tls-cluster", "yes", ...cluster] }),
    );
    await admin.call("CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
    await expect.poll(() => admin.call("CLUSTER", "INFO")).toContain("cluster_state:ok");
    const flags = (seeds) => ["--redis", `rediss://${seeds}`, "--redis-cluster"];

    expect(await refusal(flags(`localhost:${port}`), trusting)).toContain("cluster-announce-hostname");
    await admin.config("SET", "cluster-announce-hostname", "localhost", "cluster-preferred-endpoint-type", "hostname");
    expect(await depositOnce(flags(`localhost:${down},localhost:${port}`), 10, trusting)).toBe(15);
    expect(await storeRefusal(flags(`localhost:${down}`))).toMatch(/ECONNREFUSED.*that Redis is running/);
    expect(await storeRefusal(flags(`localhost:${port}`))).toContain("NODE_EXTRA_CA_CERTS");
  });

  test("is asked for by name", async () => {
    const { cert, key, trusting } = await makeCertificate();
    const names = new Set();
    const server = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (socket) => {
      names.add(socket.servername);
      socket.destroy();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    await refusal(["--redis", `rediss://localhost:${server.address().port}`, "--redis-cluster"], trusting);
    expect([...names]).toEqual(["localhost"]);
  });
});
