import type { Module } from "../../core/module.ts";

export const townsfolk: Module = { name: "townsfolk" };
