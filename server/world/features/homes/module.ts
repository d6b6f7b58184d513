import type { Module } from "../../core/module.ts";

export const homes: Module = { name: "homes" };
