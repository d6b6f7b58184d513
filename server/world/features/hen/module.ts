import type { Module } from "../../core/module.ts";

export const hen: Module = { name: "hen" };
