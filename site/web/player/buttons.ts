import { make, parts } from "../dom";
import type { Runner } from "./runner";
import { preventGestures } from "./taps";

/** The faces that are drawn, clockwise from the top, since fonts differ and some make emoji of them. */
const arrows = [..."↑↗→↘↓↙←↖"];

function drawArrow(button: HTMLElement): void {
  const eighths = arrows.indexOf(button.textContent);
  if (eighths < 0) return;
  const arrow = make("span", { className: "arrow" });
  arrow.style.rotate = `${eighths * 45}deg`;
  button.replaceChildren(arrow);
}

/** Works the buttons that a game declares: the two thumbs' pads and the bar. */
export function listenToButtons(root: HTMLElement, runner: Runner, focusGame: () => void): void {
  const press = (button: HTMLElement | undefined, down: boolean): void => {
    button?.toggleAttribute("data-down", down);
    if (button) runner.use((engine) => engine.touch(button.dataset.action ?? "", down));
  };

  for (const button of parts(root, "[data-action]")) {
    if ([...button.textContent].length === 1) button.classList.add("sign");
    if (button.closest(".thumb")) drawArrow(button);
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
      const under = document.elementFromPoint(event.clientX, event.clientY)?.closest("button");
      const last = fingers.get(event.pointerId);
      if (under?.parentElement !== pad || under === last) return;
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
    preventGestures(pad);
  }
}
