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

export function withAttributes<Made extends HTMLElement>(made: Made, attributes: Record<string, string>): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export function find(id: string): HTMLElement;
export function find<Kind extends Element>(id: string, kind: new () => Kind): Kind;
export function find(id: string, kind: new () => Element = HTMLElement): Element {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} with the id "${id}".`);
  return found;
}

/** Leaves unchanged text alone: rewriting it would drop a selection and make a screen reader repeat it. */
export function setText(id: string, text: string): void {
  const target = find(id);
  if (target.textContent !== text) target.textContent = text;
}

export function setShown(id: string, shown: boolean): void {
  find(id).hidden = !shown;
}

export const isPressed = (toggle: Element) => toggle.getAttribute("aria-pressed") === "true";

export function setPressed(toggle: Element, pressed: boolean): void {
  toggle.setAttribute("aria-pressed", String(pressed));
}

/** Without one, putting the focus in a field brings up a keyboard over the page. */
export const hasMouse = () => matchMedia("(pointer: fine)").matches;

export function button(label: string, className: string, press: () => unknown): HTMLButtonElement {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

export function onPress(id: string, press: () => unknown): void {
  find(id, HTMLButtonElement).addEventListener("click", press);
}

export function onSubmit(form: HTMLFormElement, submit: () => unknown): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

/**
 * Makes these the children of `parent`. One that looks the same as before stays in place, under the finger or the
 * screen reader, so what a control does must follow from its markup. The keyboard stays on the same `keyed` control.
 */
export function redraw(parent: HTMLElement, children: readonly Node[]): void {
  const { activeElement } = document;
  const focused = activeElement instanceof HTMLElement && parent.contains(activeElement) && activeElement.dataset.key;
  const before = Array.from(parent.childNodes);
  const after = children.map((child, i) => (!child.parentNode && before[i]?.isEqualNode(child) && before[i]) || child);
  const kept = new Set(after);
  for (const child of before) if (!kept.has(child)) child.remove();
  for (const [i, child] of after.entries()) {
    if (parent.childNodes[i] !== child) parent.insertBefore(child, parent.childNodes[i] ?? null);
  }
  if (focused) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

/** Names a control for `redraw`. */
export function keyed<Control extends HTMLElement>(key: string | number, control: Control): Control {
  control.dataset.key = String(key);
  return control;
}
