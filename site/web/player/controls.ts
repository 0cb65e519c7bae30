import { make } from "../dom";
import type { Control } from "./protocol_gen";

type Adjust = (name: string, value: number) => void;

interface Widget {
  element: HTMLElement;
  set(value: number): void;
}

function makeSwitch({ name, label, choices }: Control, adjust: Adjust): Widget {
  const buttons = choices.map((choice, i) =>
    make("button", { type: "button", onclick: () => adjust(name, i) }, choice),
  );
  return {
    element: make("div", { className: "switch", role: "group", ariaLabel: label }, make("span", {}, label), ...buttons),
    set(value) {
      for (const [i, button] of buttons.entries()) button.ariaPressed = `${i === value}`;
    },
  };
}

function makeSlider({ name, label, min, max }: Control, adjust: Adjust): Widget {
  const input = make("input", { type: "range", min: `${min}`, max: `${max}`, ariaLabel: label });
  input.addEventListener("input", () => adjust(name, input.valueAsNumber));
  const output = make("output", { ariaHidden: "true" });
  return {
    element: make("label", { className: "slider" }, label, input, output),
    set(value) {
      input.value = output.value = `${value}`;
    },
  };
}

/** Returns a function that keeps an element showing a view's switches and sliders. */
export function controlPanel(panel: HTMLElement, adjust: Adjust): (controls: Control[]) => void {
  let shape = "";
  let widgets: Widget[] = [];
  return (controls) => {
    // The widgets stay while only their values change, or a drag would lose its slider.
    const newShape = JSON.stringify(controls.map((control) => ({ ...control, value: 0 })));
    if (newShape !== shape) {
      shape = newShape;
      widgets = controls.map((control) => (control.choices.length > 0 ? makeSwitch : makeSlider)(control, adjust));
      panel.replaceChildren(...widgets.map(({ element }) => element));
    }
    for (const [i, { value }] of controls.entries()) widgets[i]?.set(value);
  };
}
