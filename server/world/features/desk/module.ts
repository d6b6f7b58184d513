import type { Module } from "../../core/module.ts";

export const desk: Module = { name: "desk" };
