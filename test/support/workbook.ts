import { strToU8, zipSync } from "fflate";

const cell = (value, place) =>
  typeof value === "number"
    ? `<c r="${place}"><v>${value}</v></c>`
    : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (cells, i) =>
  `<row r="${i + 1}">${cells.map((value, at) => cell(value, `${String.fromCodePoint(65 + at)}${i + 1}`)).join("")}</row>`;

/** An `.xlsx` file. Each sheet is its rows, or the XML of them. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (write) => names.map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, i) => `<Relationship Id="r${i}" Type="${type}/worksheet" Target="worksheets/${i}.xml"/>`)}</Relationships>`,
  };
  for (const [i, rows] of Object.values(sheets).entries()) {
    const data = Array.isArray(rows) ? rows.map(row).join("") : String(rows);
    parts[`xl/worksheets/${i}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
