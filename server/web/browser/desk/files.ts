/** The Files card: a class list in, and spreadsheets out. */
import type { Desk } from "../../../../shared/desk.ts";
import { find, setText } from "../dom.ts";
import { sayingWhy } from "./dialog.ts";
import { fetchFile, saveFile } from "./requests.ts";
import { seen } from "./seen.ts";
import "./gradebook.ts";
import "./import.ts";

const semicolon = find("semicolon", HTMLInputElement);

export async function download(sheet: string, round?: number | null): Promise<void> {
  const query = new URLSearchParams({
    ...(round && { round: String(round) }),
    ...(semicolon.checked && { sep: "semicolon" }),
    ...(find("formula", HTMLInputElement).checked && { ids: "formula" }),
  });
  const response = await fetchFile(`${sheet}.csv?${query}`);
  await saveFile(response, /"(.*)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? `${sheet}.csv`);
}

export function showFiles({ results: { round }, town: { roundsStarted } }: Desk): void {
  const allTime = roundsStarted > 0 ? `Download all time (grades: round ${roundsStarted})` : "Download";
  setText("files-scope", `${round === null ? allTime : `Download round ${round}`} as CSV`);
}

semicolon.checked = (1.5).toLocaleString().includes(",");
for (const choice of find("downloads").querySelectorAll("button")) {
  choice.addEventListener("click", () => sayingWhy(download(choice.value, seen.desk.results?.round)));
}
