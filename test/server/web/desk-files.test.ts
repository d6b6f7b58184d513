import { describe, expect, test } from "vitest";
import { startServer, TEACHER_KEY } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { workbook } from "../../support/workbook.ts";
import { sheet } from "../gateway/desk/support.ts";
import { accessibilityFaults, PATIENT, press, shown, type, useBrowser } from "./browser.ts";

describe.skipIf(lacks("chromium"))("the desk's files", PATIENT, () => {
  const open = useBrowser();

  test("a teacher points at a workbook's columns, and settles who is who", async () => {
    const server = await startServer();
    await sheet(server, "roster.csv", "Name,ID\nAino Koski,1\nEero Laine,2");
    const page = await open(`${server.http}/w/town/desk`);
    await page.focus("#key");
    await type(page, TEACHER_KEY);
    await shown(page, "#tally").toContain("2 absent");
    const rows = [["Luokka 7"], ["Name", "Etunimi", "Numero"], ["Koski", "Aino", 11], ["Niemi", "Oona", 2]];
    await page.setInputFiles("#roster", { name: "7.xlsx", mimeType: "text/csv", buffer: workbook({ A: rows }) });
    await press(page, "Choose the columns");
    for (const [title, value] of Object.entries({ Headings: 2, "Name, or first name": 2, "Last name": 1, ID: 3 })) {
      await page.getByTitle(title, { exact: true }).selectOption(String(value));
    }
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Read it this way");
    await shown(page, "#dialog").toMatch(/2 for you to settle[^]*Row 1, "Luokka 7"[^]*was given to Eero Laine/);
    await page.getByTitle("Row 4").selectOption("new");
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Import");
    await shown(page, "#dialog").toContain("Say who row 3 is.");
    await press(page, "The rest are the same students");
    await press(page, "Import");
    await shown(page, ".slip h3").toContain("Oona Niemi");
    const enrolled = (await sheet(server, "grades.csv")).map((row) => `${row.full_name} ${row.student_id}`);
    expect(enrolled).toEqual(["Aino Koski 11", "Eero Laine 2", "Oona Niemi 2"]);
  });
});
