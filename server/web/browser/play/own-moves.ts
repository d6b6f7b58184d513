/** Buttons for where the server offers none: its questions, and the classic tables. */
import type { Question } from "../../../../shared/client/connection.ts";
import type { Suggestion } from "../../../../shared/protocol.ts";
import { TABLE } from "./ways-out.ts";

/** For a question such as `Grubs to buy (0-800):`. The small ones suit dozens, and the rest feed whole chickens. */
const AMOUNTS = [0, 1, 2, 4, 8, 16, 24, 40, 80, 160];

function tableLines(table: string, prompt: string): string[] {
  const range = /\(0-(\d+)\)/.exec(prompt);
  if (range) {
    const most = Number(range[1]);
    return [...AMOUNTS.filter((amount) => amount < most), most].map(String);
  }
  if (table === "zuckerville") return ["buy 1", "buy 5", "plant", "fertilize", "deposit $10"];
  return ["mow", "shop", "upgrade", "status", "help"];
}

/** Undefined when it is the town that knows. */
export function ownMoves({ ask, prompt }: Question): Suggestion[] | undefined {
  const lines = ask === "confirm" ? ["yes", "no"] : ask ? [] : TABLE ? tableLines(TABLE, prompt) : undefined;
  return lines?.map((line) => ({ label: line, line }));
}
