import { make } from "./dom";

/** Shows a message and its buttons over the page, below any others, until the element that it returns is removed. */
export function showBanner(className: string, ariaLabel: string, ...content: Node[]): HTMLElement {
  const stack = document.querySelector(".banners") ?? document.body.appendChild(make("div", { className: "banners" }));
  return stack.appendChild(make("aside", { className, ariaLabel }, ...content));
}
