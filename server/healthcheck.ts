/** The container's health check. It reads the server's own variables, so it follows a changed port or TLS. */
import { get as getHttp } from "node:http";
import { get as getHttps } from "node:https";
import { variable } from "./variables.ts";

// The certificate names the public host, not the loopback address that is asked here.
const options = {
  host: "127.0.0.1",
  port: variable("ZUCKERVILLE_PORT") ?? variable("PORT") ?? 4000,
  path: "/healthz",
  rejectUnauthorized: false,
};

(variable("ZUCKERVILLE_TLS_CERT") ? getHttps : getHttp)(options, (response) =>
  process.exit(response.statusCode === 200 ? 0 : 1),
).on("error", () => process.exit(1));
