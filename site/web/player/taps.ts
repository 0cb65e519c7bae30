import type { Cabinet } from "./cabinet";

/** A tap this soon after another, in milliseconds, and this near it, in CSS pixels, repeats it. */
const soon = 500;
const near = 32;

interface Tap {
  x: number;
  y: number;
  at: number;
}

const tapOf = ({ clientX, clientY, timeStamp }: MouseEvent): Tap => ({ x: clientX, y: clientY, at: timeStamp });
const isRepeat = (tap: Tap, last: Tap): boolean =>
  tap.at - last.at < soon && Math.hypot(tap.x - last.x, tap.y - last.y) < near;
const first = { capture: true };

function refuse(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Keeps the repeats of a click from the whole page, for one that takes the player from under the finger. */
export function refuseRepeats(click: MouseEvent): void {
  let last = tapOf(click);
  const other = new AbortController();
  const listen = (event: MouseEvent): void => {
    const tap = tapOf(event);
    if (isRepeat(tap, last)) refuse(event);
    else other.abort();
    last = tap;
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, listen, { ...first, signal: other.signal });
  }
}

/**
 * Keeps taps and clicks to the screen that the player saw. None reaches a screen that is inactive,
 * and the repeat of one that changed the screen does not land on whatever has come under the finger.
 */
export function guardTaps(root: HTMLElement, cabinet: Cabinet, screen: () => string): void {
  let last = { x: 0, y: 0, at: -soon, screen: "" };
  let refused = false;

  const down = (event: PointerEvent): void => {
    cabinet.use((engine) => engine.poke());
    const tap = tapOf(event);
    const repeats = last.screen !== screen() && isRepeat(tap, last);
    refused = repeats || "inactive" in root.dataset;
    // A dialog waits for the tapping to stop. A game must not: its player may mean every tap.
    last = { ...tap, screen: repeats && root.querySelector("dialog") ? last.screen : screen() };
    if (refused) refuse(event);
  };
  root.addEventListener("pointerdown", down, first);
  root.addEventListener("pointerup", ({ timeStamp }) => (last.at = timeStamp), first);
  for (const type of ["mousedown", "click"] as const) {
    // A click that a key or a screen reader makes has no count.
    root.addEventListener(type, (event) => refused && event.detail > 0 && refuse(event), first);
  }
}

/** Keeps the browser from making gestures of its own out of the touches on the stage or a pad. */
export function preventGestures(surface: HTMLElement): void {
  // Chromium takes a flick for a fling even where nothing scrolls, and spends the next tap on stopping it.
  const move = (event: TouchEvent): void => {
    if (event.cancelable && getComputedStyle(surface).touchAction === "none") event.preventDefault();
  };
  surface.addEventListener("touchmove", move, { passive: false });
  // A tap that opens a dialog must not go on to click whatever then lies under the finger.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}
