import type { Module } from "../../core/module.ts";

export const neighbours: Module = { name: "neighbours" };
