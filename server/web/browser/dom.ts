/** The pages' only ways to make content. Strings become text nodes, so what a player types is never markup. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className !== "") made.className = className;
  made.append(...children);
  return made;
}

export function find<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} with the id "${id}".`);
  return found;
}

/** Leaves unchanged text alone: rewriting it would drop a selection and make a screen reader repeat it. */
export function setText(id: string, text: string): void {
  const target = find(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

export function setShown(id: string, shown: boolean): void {
  find(id, HTMLElement).hidden = !shown;
}
