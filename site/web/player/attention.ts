import { part } from "../dom";
import type { Runner } from "./runner";

/** Pauses, and so saves, whenever the player looks away. Returns a function that says whether the stage is in sight. */
export function pauseOnLookingAway(root: HTMLElement, runner: Runner): () => boolean {
  let inSight = true;
  const pause = (): void => runner.use((engine) => engine.pause());
  const showOrHide = (): void => runner.setVisible(inSight && !document.hidden);
  addEventListener("pagehide", pause);
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", showOrHide);
  new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? true;
    showOrHide();
  }).observe(part(root, ".stage"));
  root.addEventListener("focusout", () => {
    setTimeout(() => root.contains(document.activeElement) || pause()); // once the focus has landed
  });
  return () => inSight;
}
