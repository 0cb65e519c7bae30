import { part, parts } from "../dom";
import type { Engine } from "./engine";
import type { State } from "./protocol_gen";

type Use = (act: (engine: Engine) => void) => void;

function hint({ watching, waiting, secondsLeft }: State, isLesson: boolean): string {
  if (isLesson && !watching) return waiting || secondsLeft < 0 ? "Your move." : `${secondsLeft} s left`;
  return isLesson ? "Watch." : waiting || watching ? "Make a move to take over." : "You are playing.";
}

/** Works the controls of a figure's player, and returns a function that keeps them up to date. */
export function figureBar(root: HTMLElement, use: Use, focusGame: () => void): (state: State) => void {
  const slider = part<HTMLInputElement>(root, "[data-position]");
  const watch = part(root, "[data-watch]");
  let position = 0;
  const onClick = (selector: string, act: (engine: Engine) => void): void => {
    part(root, selector).addEventListener("click", (event) => {
      use(act);
      if (event.detail > 0 || "lesson" in root.dataset) focusGame(); // the keyboard may want to step again
    });
  };
  onClick("[data-earlier]", (engine) => engine.seekFigure(position - 1));
  onClick("[data-later]", (engine) => engine.seekFigure(position + 1));
  onClick("[data-watch]", (engine) => engine.watchFigure());
  onClick("[data-reset]", (engine) => engine.resetFigure());
  slider.addEventListener("input", () => {
    const wanted = slider.valueAsNumber; // before the status can move the slider back
    use((engine) => engine.seekFigure(wanted));
  });
  slider.addEventListener("pointerup", () => setTimeout(focusGame));

  return (state) => {
    const isLesson = "lesson" in root.dataset;
    position = state.position;
    slider.max = `${state.last}`;
    slider.value = `${position}`;
    for (const control of parts<HTMLInputElement>(
      root,
      "[data-watch], [data-earlier], [data-later], [data-position]",
    )) {
      control.disabled = state.last === 0 && !isLesson; // the record has no moves
    }
    watch.textContent = state.watching ? "Stop" : isLesson ? "Show me" : "Watch";
    part(root, ".how").textContent = state.howToMove;
    part(root, ".progress").textContent = hint(state, isLesson);
  };
}
