import { make } from "../dom";
import type { Control } from "./protocol_gen";

type Adjust = (name: string, value: number) => void;

interface Widget {
  element: HTMLElement;
  set(control: Control): void;
}

function makeSwitch({ name, label, choices }: Control, adjust: Adjust): Widget {
  const buttons = choices.map((choice, i) =>
    make("button", { type: "button", onclick: () => adjust(name, i) }, choice),
  );
  return {
    element: make("div", { className: "switch", role: "group", ariaLabel: label }, ...buttons),
    set({ value }) {
      for (const [i, button] of buttons.entries()) button.ariaPressed = `${i === value}`;
    },
  };
}

function makeStepper({ name, label, min, max }: Control, adjust: Adjust): Widget {
  let current = min;
  const step = (by: number, sign: string, word: string): HTMLElement => {
    const onclick = (): void => adjust(name, Math.min(Math.max(current + by, min), max));
    return make("button", { type: "button", ariaLabel: `${label}: ${word}`, onclick }, sign);
  };
  const [less, more, output] = [step(-1, "−", "less"), step(1, "+", "more"), make("output")];
  return {
    element: make("div", { className: "stepper", role: "group", ariaLabel: label }, less, output, more),
    set({ value, text }) {
      current = value;
      const shown = text || `${label} ${value}`;
      if (output.value !== shown) output.value = shown; // or it would be read out again
      less.ariaDisabled = `${value <= min}`;
      more.ariaDisabled = `${value >= max}`;
    },
  };
}

function makeSlider({ name, label, min, max }: Control, adjust: Adjust): Widget {
  const input = make("input", { type: "range", min: `${min}`, max: `${max}`, ariaLabel: label });
  input.addEventListener("input", () => adjust(name, input.valueAsNumber));
  const output = make("output", { ariaHidden: "true" });
  return {
    element: make("label", { className: "slider" }, label, input, output),
    set({ value, text }) {
      input.value = `${value}`;
      output.value = text || `${value}`;
    },
  };
}

function makeWidget(control: Control, adjust: Adjust): Widget {
  if (control.choices.length > 0) return makeSwitch(control, adjust);
  return (control.steps ? makeStepper : makeSlider)(control, adjust);
}

/** Returns a function that keeps an element showing a view's switches, steppers and sliders. */
export function controlPanel(panel: HTMLElement, adjust: Adjust, focusGame: () => void): (controls: Control[]) => void {
  const folded = make("div", { className: "folded", hidden: true });
  const unfold = make("button", { type: "button", ariaExpanded: "false" }, "More");
  unfold.addEventListener("click", () => {
    folded.hidden = !folded.hidden;
    unfold.ariaExpanded = `${!folded.hidden}`;
  });
  // A control keeps the focus only if the keyboard brought it there. A slider is moved without a click.
  panel.addEventListener("pointerup", () => setTimeout(focusGame));

  let shape = "";
  let widgets: Widget[] = [];
  return (controls) => {
    // The widgets stay while only their values change, or a drag would lose its slider.
    const newShape = JSON.stringify(controls.map((control) => ({ ...control, value: 0, text: "" })));
    if (newShape !== shape) {
      shape = newShape;
      widgets = controls.map((control) => makeWidget(control, adjust));
      const elements = (isFolded: boolean): HTMLElement[] =>
        widgets.filter((_, i) => controls[i]?.folded === isFolded).map(({ element }) => element);
      const hadFocus = panel.contains(document.activeElement);
      folded.replaceChildren(...elements(true));
      panel.replaceChildren(...elements(false), ...(folded.hasChildNodes() ? [unfold, folded] : []));
      if (hadFocus) focusGame();
    }
    for (const [i, control] of controls.entries()) widgets[i]?.set(control);
  };
}
