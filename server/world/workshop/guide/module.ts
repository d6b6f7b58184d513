/** The way in to the workshop: an errand, the help, and a pointer for whoever types code at the town. */
import type { Module } from "../../core/module.ts";
import { fileOf } from "../../commons/files/files.ts";
import { progressOf } from "../../commons/jobs/work.ts";
import { ERRANDS } from "../../commons/slots/townsfolk.ts";
import { REWORDINGS } from "../../commons/typing/rewordings.ts";
import { WORKSHOP_GLOSSARY } from "./glossary.ts";
import { pointerFor } from "./pointers.ts";

const FIRST_PROGRAM = ERRANDS.add({
  id: "program",
  order: 35,
  from: "seed seller",
  request: "A program could do my planting, petal. It takes two lines. (Not today? Type: errands skip)",
  thanks: "It runs! Once it grows five, type: submit flowers. We all have more work like that, under: jobs",
  doneBy: ["tryJob", "try", "submit"],
  lines(reader, id) {
    if (fileOf(reader, id, "flowers.py") ?? fileOf(reader, id, "flowers.js")) return ["try flowers"];
    return [...(progressOf(reader, id, "flowers") ? [] : ["job flowers"]), "edit flowers.py", "try flowers"];
  },
});

export const workshop: Module = {
  name: "workshop",
  topic: "workshop",
  howTo: { label: "Programs", text: "jobs, to write Python or JavaScript and watch it run" },
  glossary: WORKSHOP_GLOSSARY,
  adds: [FIRST_PROGRAM, REWORDINGS.add(pointerFor)],
};
