import type { Module } from "../../core/module.ts";

export const ribbons: Module = { name: "ribbons" };
