import type { Module } from "../../core/module.ts";

export const roster: Module = { name: "roster" };
