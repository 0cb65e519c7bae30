import type { Runner } from "./runner";

const first = { capture: true };

function refuse(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Keeps the repeats of the last tap from the whole page, for a tap that takes the player from under the finger. */
export function refuseRepeats(runner: Runner): void {
  const other = new AbortController();
  const listen = (event: MouseEvent): void => {
    const at = runner.clockAt(event.timeStamp);
    if (runner.use((engine) => engine.repeatsTap(event.clientX, event.clientY, at))) refuse(event);
    else other.abort();
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, listen, { ...first, signal: other.signal });
  }
}

/** Reports every tap and click on the player to the engine, and stops those that the engine refuses. */
export function reportTaps(root: HTMLElement, runner: Runner): void {
  let refused = false;
  const down = (event: PointerEvent): void => {
    const at = runner.clockAt(event.timeStamp);
    refused = runner.use((engine) => engine.pointerDown(event.clientX, event.clientY, at)) ?? false;
    if (refused) refuse(event);
  };
  const up = (event: PointerEvent): void => runner.use((engine) => engine.pointerUp(runner.clockAt(event.timeStamp)));
  root.addEventListener("pointerdown", down, first);
  root.addEventListener("pointerup", up, first);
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
