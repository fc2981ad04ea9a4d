#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("daily-solitaire").description("Deals, verifies, solves and serves solitaire.");

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
