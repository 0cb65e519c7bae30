/** Makes an element. Children that are strings are text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Finds an element that the page's template is known to have. */
export function part<Found extends HTMLElement = HTMLElement>(within: ParentNode, selector: string): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function parts<Found extends HTMLElement = HTMLElement>(within: ParentNode, selector: string): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** Moves the focus through a list, wrapping at its ends. */
export function moveFocus(list: HTMLElement[], by: number): void {
  const at = list.findIndex((element) => element.matches(":focus"));
  list.at(at < 0 && by < 0 ? -1 : (at + by) % list.length)?.focus();
}

/** The root of the site, wherever it is hosted. */
export const siteRoot = new URL(document.documentElement.dataset.root ?? "./", document.baseURI);
