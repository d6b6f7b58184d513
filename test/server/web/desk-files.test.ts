import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { join } from "../../support/players.ts";
import { startServer, TEACHER_KEY } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { workbook } from "../../support/workbook.ts";
import { joinWithSlip, openDesk, sheet } from "../gateway/desk/support.ts";
import { accessibilityFaults, press, shown, type, useBrowser } from "./browser.ts";

describe.skipIf(lacks("chromium"))("the desk's files", () => {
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
    await shown(page, ".slip h3").toBe("Oona Niemi");
    const enrolled = (await sheet(server, "grades.csv")).map((row) => `${row.full_name} ${row.student_id}`);
    expect(enrolled).toEqual(["Aino Koski 11", "Eero Laine 2", "Oona Niemi 2"]);
  });

  test("a round's grades fill a course system's export", async () => {
    const server = await startServer();
    const [aino] = await sheet(server, "roster.csv", "Name,ID\nAino Koski,007\nEero Laine,8");
    await Promise.all([joinWithSlip(server, aino), join(server.url, "Zed")]);
    const desk = await openDesk(server);
    await desk.confirm("round start 1 farm");
    await desk.run("resume");
    await desk.confirm("step");
    const page = await open(`${server.http}/w/town/desk`);
    await page.focus("#key");
    await type(page, TEACHER_KEY);
    await shown(page, "#files-scope").toContain("round 1");
    const canvas = (eero, own) => `Student,ID,SIS User ID,SIS Login ID,Section,Farm (31)
    Points Possible,,,,,5.00
"Laine, Eero",7,8,el,A,${eero}
"Koski, Aino",9,007,ak,A,${own}
`;
    await page.setInputFiles("#gradebook", {
      name: "7a.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(canvas("", "")),
    });
    await page.getByTitle("Grade", { exact: true }).selectOption("played");
    await page.getByTitle("Column").selectOption("Farm (31)");
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Fill it");
    await shown(page, "#dialog").toMatch(/for 2 of 2 students[^]*Zed played, but is not on the class list/);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    expect(download.suggestedFilename()).toBe("7a-filled.csv");
    expect(readFileSync(await download.path(), "utf8")).toBe(canvas(0, 5));
  });
});
