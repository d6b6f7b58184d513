import type { Module } from "../../core/module.ts";

export const socials: Module = { name: "socials" };
