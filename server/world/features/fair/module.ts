import type { Module } from "../../core/module.ts";

export const fair: Module = { name: "fair" };
