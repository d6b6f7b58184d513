/** What a page keeps across a reload. School computers are shared, so nothing outlives the tab. */

const LEFT_AT = "zuckerville left";
/** Long enough for a reload or a link. A tab that comes back later was closed, and somebody else may have reopened it. */
const LONGEST_ABSENCE_MS = 60_000;

/** The page's address, spelled one way. */
export const PATH = `/${location.pathname.toLowerCase().split("/").filter(Boolean).join("/")}`;

const keyOf = (name: string, path: string) => `zuckerville ${name} ${path}`;

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // Some browsers are set to refuse storage. All that costs is typing a secret again after a reload.
    return undefined;
  }
}

export function recall(name: string): string | undefined {
  return withStorage((storage) => storage.getItem(keyOf(name, PATH)) ?? undefined);
}

/** What every page of this tab has kept under that name. */
export function recallEverywhere(name: string): { path: string; value: string }[] {
  const prefix = keyOf(name, "");
  return (withStorage((storage) => Object.entries<string>(storage)) ?? [])
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, value]) => ({ path: key.slice(prefix.length), value }));
}

/** Undefined forgets. */
export function keep(name: string, value: string | undefined, path = PATH): void {
  const key = keyOf(name, path);
  withStorage((storage) => (value === undefined ? storage.removeItem(key) : storage.setItem(key, value)));
}

withStorage((storage) => {
  if (Date.now() - Number(storage.getItem(LEFT_AT) ?? Infinity) > LONGEST_ABSENCE_MS) storage.clear();
  storage.removeItem(LEFT_AT);
});

// A browser keeps a page whole for Back and Forward, and by then its owner may have signed out on another page.
addEventListener("pagehide", () => {
  document.body.hidden = true;
  withStorage((storage) => storage.getItem(LEFT_AT) ?? storage.setItem(LEFT_AT, String(Date.now())));
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
