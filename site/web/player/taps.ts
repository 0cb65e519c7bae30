import type { Cabinet } from "./cabinet";

/** A tap this soon after another, in milliseconds, and this near it, in CSS pixels, repeats it. */
const soon = 500;
const near = 32;

/**
 * Keeps taps and clicks to the screen that the player saw. None reaches a screen that is inactive,
 * and the repeat of one that changed the screen does not land on whatever has come under the finger.
 */
export function guardTaps(root: HTMLElement, cabinet: Cabinet, screen: () => string): void {
  let last = { x: 0, y: 0, at: -soon, screen: "" };
  let refused = false;
  const refuse = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const first = { capture: true };

  const down = (event: PointerEvent): void => {
    cabinet.use((engine) => engine.poke());
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const repeats = last.screen !== screen() && at - last.at < soon && Math.hypot(x - last.x, y - last.y) < near;
    refused = repeats || "inactive" in root.dataset;
    // A dialog waits for the tapping to stop. A game must not: its player may mean every tap.
    last = { x, y, at, screen: repeats && root.querySelector("dialog") ? last.screen : screen() };
    if (refused) refuse(event);
  };
  root.addEventListener("pointerdown", down, first);
  root.addEventListener("pointerup", ({ timeStamp }) => (last.at = timeStamp), first);
  for (const type of ["mousedown", "click"] as const) {
    // A click that a key or a screen reader makes has no count.
    root.addEventListener(type, (event) => refused && event.detail > 0 && refuse(event), first);
  }
}
