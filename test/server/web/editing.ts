/** The editor, as its tests use it. */
import { expect } from "vitest";
import { shown, signUp, type } from "./browser.ts";

export async function edit(page, name) {
  await page.focus("#line");
  await type(page, `edit ${name}`);
  await page.getByRole("textbox", { name }).waitFor();
}

export async function signUpAndEdit(page, name) {
  await signUp(page, "Ada");
  await edit(page, name);
}

export const code = (page) => expect.poll(async () => (await page.locator(".cm-line").allTextContents()).join("\n"));
export const saved = (page) => shown(page, "#saving").toBe("Saved");

export async function append(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

export async function pasteOver(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await page.locator(".cm-content").evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}
