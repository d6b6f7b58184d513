import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRedisUrl, parseRedisUrls } from "../../../server/store/redis/url.ts";

test.each([
  ["redis://cache", { host: "cache", port: 6379, db: 0, username: "", password: "", secure: false }],
  [" cache:7000\r\n", { host: "cache", port: 7000, shown: "redis://cache:7000" }],
  ["REDISS://ada:pw@cache:1/3", { secure: true, username: "ada", password: "pw", db: 3 }],
  ["redis://[::1]:7000/", { host: "::1", port: 7000, db: 0 }],
  ["redis://:pw@cache", { username: "", password: "pw" }],
  ["redis://pw@cache", { username: "", password: "pw" }],
  ["redis://ada:12#3/4?5@6:7@cache", { host: "cache", password: "12#3/4?5@6:7", shown: "redis://cache" }],
  ["redis://:100%@cache", { password: "100%" }],
])("%j is understood", (text, address) => {
  expect(parseRedisUrl(text)).toMatchObject(address);
});

test.each(["", "redis://", "http://:hush@cache", "redis://:hush", "cache/one", "cache?db=2", "cache:99999"])(
  "%j is refused, without being repeated",
  (text) => {
    expect(() => parseRedisUrl(text)).toThrow(/^The Redis URL must look like (?!.*(hush|cache))/);
  },
);

test("any password arrives whole when it is percent-encoded, and is never shown", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.string(), (password, bare) => {
    expect(parseRedisUrl(`redis://ada:${encodeURIComponent(password)}@cache`).password).toBe(password);
    expect(parseRedisUrl(`redis://ada:${bare}@cache`).shown).toBe("redis://cache");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  "rediss://ada:a,b@one:1,two:2",
  "rediss://ada:a,b@one:1, two:2",
  "rediss://ada:a,b@one:1,rediss://ada:a,b@two:2",
])("%s names two nodes", (text) => {
  const both = { username: "ada", password: "a,b", secure: true };
  expect(parseRedisUrls(text)).toMatchObject([
    { ...both, host: "one", port: 1 },
    { ...both, host: "two", port: 2 },
  ]);
});
