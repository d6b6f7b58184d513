import { run } from "../../sandbox/index.ts";

const INTERPRETERS = { py: "python3", js: "node", mjs: "node", java: "java", sh: "sh" };

/** The first file is the entry. */
export function programOf(files, drivers = {}) {
  const [entry] = [...Object.keys(drivers), ...Object.keys(files)];
  return {
    command: [INTERPRETERS[entry.split(".").at(-1)], entry],
    files: new Map(Object.entries(files)),
    drivers: new Map(Object.entries(drivers)),
  };
}

export const python = (source, options?, kind?) => run(programOf({ "main.py": source }), options, kind);
export const javascript = (source, options?, kind?) => run(programOf({ "main.js": source }), options, kind);
