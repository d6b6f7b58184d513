/** What a page keeps across a reload. School computers are shared, so nothing outlives the tab. */

const keyOf = (name: string) => `zuckerville ${name} ${location.pathname}`;

export function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets. */
export function keep(name: string, value: string | undefined): void {
  try {
    if (value === undefined) sessionStorage.removeItem(keyOf(name));
    else sessionStorage.setItem(keyOf(name), value);
  } catch {
    // Some browsers are set to refuse storage. All that costs is typing a secret again after a reload.
  }
}
