// The fields of a dialog's form.

import { make } from "../dom";
import type { Setting } from "./protocol_gen";

/** A field's element, and its value as the engine reads it. */
export interface Field {
  element: HTMLElement;
  read(): string;
}

/** A choice of up to so many values is a row of radio buttons, which takes one tap to change. */
const mostRadios = 4;

let fieldCount = 0;

const labelOf = ({ choices, choiceLabels }: Setting, i: number): string => choiceLabels[i] ?? choices[i] ?? "";

function makeRadios(setting: Setting, id: string): Field {
  const radios = setting.choices.map((value) =>
    make("input", { type: "radio", name: setting.name, value, checked: value === setting.default }),
  );
  const labels = radios.map((radio, i) => make("label", {}, radio, labelOf(setting, i)));
  return {
    element: make("div", { id, className: "radios", role: "radiogroup", ariaLabel: setting.label }, ...labels),
    read: () => radios.find((radio) => radio.checked)?.value ?? setting.default,
  };
}

function makeInput(setting: Setting, id: string): Field {
  const { name, kind, min, max, choices, default: value } = setting;
  switch (kind) {
    case "choice": {
      if (choices.length <= mostRadios) return makeRadios(setting, id);
      const options = choices.map((choice, i) =>
        make("option", { value: choice, selected: choice === value }, labelOf(setting, i)),
      );
      const element = make("select", { id, name }, ...options);
      return { element, read: () => element.value };
    }
    case "toggle": {
      const element = make("input", { id, name, type: "checkbox", checked: value === "on" });
      return { element, read: () => (element.checked ? "on" : "off") };
    }
    case "number": {
      const element = make("input", { id, name, type: "number", min: `${min}`, max: `${max}`, value });
      return { element, read: () => element.value };
    }
    case "text": {
      const element = make("input", { id, name, type: "text", autocomplete: "off", spellcheck: false, value });
      return { element, read: () => element.value.normalize() };
    }
  }
}

/** Makes a setting's input, with its label and its help. */
export function makeField(setting: Setting): Field {
  const id = `field:${++fieldCount}`;
  const { element: input, read } = makeInput(setting, id);
  const label =
    input.role === "radiogroup" ? make("b", {}, setting.label) : make("label", { htmlFor: id }, setting.label);
  const help = make("small", { id: `${id}:help` }, setting.help);
  input.setAttribute("aria-describedby", help.id);
  return { element: make("div", { className: "field" }, label, help, input), read };
}

/** Changes a field as a gamepad's left or right does, and reports whether it was one that can be changed so. */
export function nudge(input: Element | null, by: number): boolean {
  if (input instanceof HTMLSelectElement)
    input.selectedIndex = (input.selectedIndex + by + input.length) % input.length;
  else if (input instanceof HTMLInputElement && input.type === "number") input.stepUp(by);
  else return false;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}
