import type { Module } from "../../core/module.ts";

export const errands: Module = { name: "errands" };
