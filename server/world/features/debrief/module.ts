import type { Module } from "../../core/module.ts";

export const debrief: Module = { name: "debrief" };
