import type { Module } from "../../core/module.ts";

export const weather: Module = { name: "weather" };
