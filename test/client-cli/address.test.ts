import { expect, test } from "vitest";
import { parseAddress } from "../../client-cli/address.ts";

test.each([
  ["school", "ws://school:4000"],
  [" school:5000 ", "ws://school:5000"],
  ["192.168.1.20", "ws://192.168.1.20:4000"],
  ["5000", "ws://127.0.0.1:5000"],
  [":5000/w/maths", "ws://127.0.0.1:5000/w/maths"],
  ["/classic/chickens", "ws://127.0.0.1:4000/classic/chickens"],
  ["[::1]", "ws://[::1]:4000"],
  ["[::1]:5000", "ws://[::1]:5000"],
  ["HTTP://School:4000/", "ws://school:4000"],
  ["https://example.org/w/maths/", "wss://example.org/w/maths"],
  ["http://school:4000/w/maths/board?code=owl#top", "ws://school:4000/w/maths"],
  ["ws://school/w/board", "ws://school/w/board"],
  ["wss://example.org", "wss://example.org"],
])("%j means %s", (typed, url) => {
  expect(parseAddress(typed)).toBe(url);
});

test.each(["ftp://school", "two words", "school:99999", "school:port", "http://"])("%j is refused", (typed) => {
  expect(() => parseAddress(typed)).toThrow("is not a server's address");
});
