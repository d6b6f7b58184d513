/** Real Chromium, for the tests of the pages. */
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { PASSWORD } from "../../support/players.ts";
import { findProgram } from "../../support/programs.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, touch: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // A process for each tab would take longer to start than most of these tests take to run.
  "--renderer-process-limit=1",
];

/** Chromium itself logs this for each knock on a server that is down, and no page can prevent it. */
const SERVER_DOWN = /^(WebSocket connection to .* failed|Failed to load resource: net::)/;

/**
 * Starts one browser for the enclosing `describe`, and returns a function that opens a new tab.
 * A test fails if one of its pages logs an error or asks anything of another host.
 */
export function useBrowser() {
  let browser;
  const windows = new Map();
  beforeAll(async () => {
    const ignoreDefaultArgs = ["--disable-back-forward-cache"];
    browser = await chromium.launch({ executablePath: findProgram("chromium"), args: FLAGS, ignoreDefaultArgs });
  });
  afterAll(() => browser?.close());

  /** Tabs share a window, which is slow to open. The pages keep nothing that one tab could pass to the next. */
  async function newTab(touch) {
    if (!windows.has(touch)) {
      windows.set(touch, await browser.newContext({ hasTouch: touch, isMobile: touch }));
      await windows.get(touch).newPage();
    }
    return windows.get(touch).newPage();
  }

  return async (address, { restarts = false, before, viewport = LAPTOP.viewport, touch = false, ownClock } = {}) => {
    // A clock belongs to a whole window.
    const page = await (ownClock ? browser.newPage() : newTab(touch));
    if (ownClock) await page.clock.install();
    await page.setViewportSize(viewport);
    const faults = [];
    const checkHost = (request) => {
      if (new URL(request.url()).host !== new URL(address).host) faults.push(`Asked for ${request.url()}`);
    };
    page.on("request", checkHost).on("websocket", checkHost);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !(restarts && SERVER_DOWN.test(message.text()))) {
        faults.push(message.text());
      }
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await before?.(page);
    await page.goto(address);
    return page;
  };
}

/** For `await shown(page, "#day").toBe(…)`, which waits until it is so. */
export function shown(page, selector) {
  const text = async () => (await page.locator(selector).filter({ visible: true }).allInnerTexts()).join("\n");
  return expect.poll(text);
}

export const typed = (page) => expect.poll(() => page.inputValue("#line"));
export const stored = (page) => page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])");

/** For `before`. Lets a test change each frame on its way to the page, or make several of it. */
export function alterFrames(alter) {
  return (page) =>
    page.routeWebSocket(/./, (socket) => {
      socket.connectToServer().onMessage((frame) => {
        for (const altered of [alter(JSON.parse(frame))].flat()) socket.send(JSON.stringify(altered));
      });
    });
}

/** A test is quicker than a hand. Any key between two presses tells the page that they are not one double press. */
export const betweenPresses = (page) => page.keyboard.press("Shift");

export async function press(page, name) {
  await betweenPresses(page);
  await page.getByRole("button", { name, exact: true }).click();
}

/** Presses one spot twice, and lets the first press take effect in between, as a slow double click does. */
export async function pressTwice(page, selector, tookEffect) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  const click = async (timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { ...at, type, timestamp });
    }
  };
  await betweenPresses(page);
  const seconds = Date.now() / 1000;
  await click(seconds);
  await tookEffect();
  await click(seconds + 0.3);
}

/** Taps the first move on offer whose line matches, and waits for the moves that follow it. */
export async function tapMove(page, pattern) {
  const ready = page.locator('#moves [aria-disabled="false"]');
  const lines = () => ready.evaluateAll((buttons) => buttons.map((button) => button.value));
  await expect.poll(lines).toContainEqual(expect.stringMatching(pattern));
  const line = (await lines()).find((each) => pattern.test(each));
  await betweenPresses(page);
  await page.tap(`#moves [value=${JSON.stringify(line)}]`);
  await shown(page, ".typed b >> nth=-1").toBe(line);
  await ready.first().waitFor();
}

export async function type(page, ...lines) {
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
}

export async function signUp(page, name) {
  await shown(page, "#prompt").toBe("Name:");
  await type(page, name, PASSWORD, PASSWORD);
  await shown(page, "#prompt").toMatch(/Command:$/);
}

export async function accessibilityFaults(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Every rule still runs. Describing each element that passes, and sending all that here, is what takes the time.
  const violations = await page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** Those of the elements whose content is wider or taller than they are. */
export function overflowing(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
        .map((one) => one.id || one.className || one.tagName),
    );
}
