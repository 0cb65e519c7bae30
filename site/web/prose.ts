import { copyFrom } from "./copy";
import { make, part, parts } from "./dom";

/** Notes on which sides a table has more to show, for the style sheet to say so. */
function markOverflow(box: Element): void {
  const before = Math.abs(box.scrollLeft);
  box.classList.toggle("wide", box.scrollWidth > box.clientWidth + 1);
  box.classList.toggle("more-before", before > 1);
  box.classList.toggle("more-after", box.scrollWidth - box.clientWidth - before > 1);
}

/** Gives code its Copy button, and shows which tables scroll. */
export function enhanceProse(): void {
  for (const code of parts(document, ".prose pre")) {
    const listing = make("div", { className: "listing" });
    const button: HTMLElement = make("button", { type: "button", onclick: () => copyFrom(code, button) }, "Copy");
    code.replaceWith(listing);
    listing.append(code, button);
  }
  for (const button of parts(document, "[data-copy]")) {
    button.addEventListener("click", () => copyFrom(part(document, "[data-command]"), button));
  }
  const boxes = parts(document, ".prose .scrolls");
  for (const box of boxes) box.addEventListener("scroll", () => markOverflow(box), { passive: true });
  addEventListener("resize", () => boxes.forEach(markOverflow));
  boxes.forEach(markOverflow);
}
