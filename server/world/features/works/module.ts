import type { Module } from "../../core/module.ts";

export const works: Module = { name: "works" };
