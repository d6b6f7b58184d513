import type { Expertise } from "./answer.ts";

export const MAYOR: Expertise = { who: "mayor", topics: {} };
