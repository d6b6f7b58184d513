import type { Module } from "../../core/module.ts";

export const typing: Module = { name: "typing" };
