import { parts } from "../dom";
import type { Cabinet } from "./cabinet";

/** Works the buttons that a game declares: the two thumbs' pads and the bar. */
export function listenToButtons(root: HTMLElement, cabinet: Cabinet, focusGame: () => void): void {
  const press = (button: HTMLElement | undefined, down: boolean): void => {
    button?.toggleAttribute("data-down", down);
    if (button) cabinet.use((engine) => engine.touch(button.dataset.action ?? "", down));
  };

  for (const button of parts(root, "[data-action]")) {
    if ([...button.textContent].length === 1) button.classList.add("sign");
    button.addEventListener("click", (event) => {
      // On a pad only a screen reader's click counts: a finger's press has been seen already.
      if (button.closest(".thumb") && event.detail > 0) return;
      focusGame();
      press(button, true);
      press(button, false);
    });
  }

  // A thumb can slide from one button to the next without lifting, as on a real pad.
  const fingers = new Map<number, HTMLElement | undefined>();
  for (const pad of parts(root, ".thumb")) {
    const follow = (event: PointerEvent): void => {
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const last = fingers.get(event.pointerId);
      if (!(under instanceof HTMLButtonElement) || under.parentElement !== pad || under === last) return;
      press(last, false);
      fingers.set(event.pointerId, under);
      press(under, true);
    };
    const lift = (event: PointerEvent): void => {
      press(fingers.get(event.pointerId), false);
      fingers.delete(event.pointerId);
    };
    pad.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      focusGame();
      pad.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, undefined);
      follow(event);
    });
    pad.addEventListener("pointermove", (event) => fingers.has(event.pointerId) && follow(event));
    pad.addEventListener("pointerup", lift);
    pad.addEventListener("pointercancel", lift);
    pad.addEventListener("contextmenu", (event) => event.preventDefault());
    pad.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }
}
