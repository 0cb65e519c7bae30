import { part, parts } from "../dom";
import type { Engine } from "./engine";
import type { Page } from "./protocol_gen";
import type { Runner } from "./runner";

/** Works the buttons that every game has. Each gives the focus back to the game. */
export function listenToToolbar(
  root: HTMLElement,
  runner: Runner,
  focusGame: () => void,
  isPlaying: () => boolean,
): void {
  const onClick = (button: HTMLElement, act: (engine: Engine) => void): void => {
    button.addEventListener("click", () => {
      focusGame();
      runner.use(act);
    });
  };
  onClick(part(root, "[data-play]"), (engine) => (isPlaying() ? engine.pause() : engine.begin()));
  for (const button of parts(root, "[data-show]")) {
    onClick(button, (engine) => engine.show(button.dataset.show as Page));
  }
  for (const button of parts(root, "[data-fullscreen], [data-sound], [data-dismiss]")) {
    button.addEventListener("click", () => focusGame());
  }
}
