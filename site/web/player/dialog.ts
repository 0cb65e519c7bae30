import { make, moveFocus, part, parts } from "../dom";
import type { Prompt, Setting, Table } from "./protocol_gen";
import { qrOf } from "./races";

type Input = HTMLInputElement | HTMLSelectElement;

function makeTable({ title, headings, rows, mark }: Table): HTMLElement {
  const table = make("table");
  if (title) table.append(make("caption", {}, title));
  if (headings.length > 0) {
    table.append(make("thead", {}, make("tr", {}, ...headings.map((text) => make(text ? "th" : "td", {}, text)))));
  }
  // A date would otherwise break at its hyphens.
  const makeCell = (text: string): HTMLElement => make("td", { className: /\s/.test(text) ? "" : "one-word" }, text);
  const makeRow = (row: string[], i: number): HTMLElement =>
    make("tr", { ariaCurrent: i + 1 === mark ? "true" : null }, ...row.map(makeCell));
  table.append(make("tbody", {}, ...rows.map(makeRow)));
  return make("div", { className: "sheet", tabIndex: 0 }, table);
}

function makeInput({ name, kind, min, max, choices, default: value }: Setting): Input {
  switch (kind) {
    case "choice":
      return make(
        "select",
        { name },
        ...choices.map((choice) => make("option", { selected: choice === value }, choice)),
      );
    case "toggle":
      return make("input", { name, type: "checkbox", checked: value === "on" });
    case "number":
      return make("input", { name, type: "number", min: `${min}`, max: `${max}`, value });
    case "text":
      return make("input", { name, type: "text", autocomplete: "off", spellcheck: false, value });
  }
}

function readInput(input: Input): string {
  if (input instanceof HTMLInputElement && input.type === "checkbox") return input.checked ? "on" : "off";
  return input.value.normalize();
}

/** Changes a field as a gamepad's left or right does. */
function nudge(input: Element | null, by: number): boolean {
  if (input instanceof HTMLSelectElement)
    input.selectedIndex = (input.selectedIndex + by + input.length) % input.length;
  else if (input instanceof HTMLInputElement && input.type === "number") input.stepUp(by);
  else return false;
  return true;
}

/** Reports whether a dialog has a button that destroys something, or is a bare question, whose Yes may. */
function asks({ buttons, list, fields, tables }: Prompt): boolean {
  return buttons.some(({ warning }) => warning) || (!list && fields.length + tables.length === 0);
}

/** How far, in CSS pixels, one finger's taps on a spot may stray. */
const stray = 16;

/** Moves a form up or down, so that somebody who goes on tapping one spot presses none of its buttons. */
function keepClear(form: HTMLElement, { clientX: x, clientY: y }: PointerEvent): void {
  const underFinger = (button: Element): boolean => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return x > left - stray && x < right + stray && y > top - stray && y < bottom + stray;
  };
  for (const margins of ["", "0 auto", "auto 0"]) {
    form.style.marginBlock = margins;
    if (!parts(form, "button").some(underFinger)) return;
  }
}

/** Has the style sheet fade the foot of a box for as long as there is more below. */
function markMore(box: HTMLElement): void {
  const mark = (): unknown =>
    box.classList.toggle("more-below", box.scrollHeight - box.clientHeight - box.scrollTop > 4);
  box.addEventListener("scroll", mark, { passive: true });
  new ResizeObserver(mark).observe(box);
}

const longText = 200;
let fieldCount = 0;

/** Shows the engine's prompts over the player, whatever they are about. */
export class Dialog {
  readonly #root: HTMLElement;
  readonly #choose: (button: number, fields: string[]) => void;
  readonly #problem = make("p", { className: "problem", role: "alert" });
  #element: HTMLDialogElement | undefined;
  #prompt: Prompt | null = null;
  #inactive = false;
  #lastTap: PointerEvent | undefined;

  constructor(root: HTMLElement, choose: (button: number, fields: string[]) => void) {
    this.#root = root;
    this.#choose = choose;
    root.addEventListener("pointerdown", (event) => (this.#lastTap = event), { capture: true });
  }

  get isOpen(): boolean {
    return this.#prompt !== null;
  }

  /** An inactive dialog is inert: no key, tap, paste or dictation reaches it. */
  show(prompt: Prompt | null, inactive: boolean): void {
    const replaced = prompt?.serial !== this.#prompt?.serial;
    const toggled = prompt !== null && inactive !== this.#inactive;
    this.#prompt = prompt;
    this.#inactive = inactive;
    this.#showProblem(prompt?.problem ?? "");
    if (!replaced && !toggled) return;

    // The focus waits on the player itself, so that removing a dialog does not look like leaving.
    const hadFocus = this.#root.contains(document.activeElement);
    if (hadFocus) this.#root.focus({ preventScroll: true });
    if (replaced) {
      this.#element?.remove();
      for (const covered of parts(this.#root, ":scope > div:not(.alert)")) covered.inert = prompt !== null;
      this.#element = prompt ? this.#root.appendChild(this.#make(prompt)) : undefined;
      if (prompt && this.#element && this.#lastTap && asks(prompt))
        keepClear(part(this.#element, "form"), this.#lastTap);
    }
    if (this.#element) part(this.#element, "form").inert = inactive;
    if (hadFocus) this.focus();
  }

  /** Puts the focus where keys should go: in the dialog, or with none on the stage. */
  focus(): void {
    const prompt = this.#prompt;
    if (prompt && !this.#inactive && this.#element?.contains(document.activeElement)) return;
    // On a phone a field brings up the keyboard, which is only welcome where there is nothing to do but type.
    const unasked = matchMedia("(pointer: coarse)").matches && prompt?.fields.length !== 1;
    const field = unasked ? null : this.#element?.querySelector<HTMLElement>("input, select");
    const inDialog = this.#inactive ? undefined : (field ?? parts(this.#root, ".answers button")[prompt?.focus ?? 0]);
    const target = prompt ? (inDialog ?? this.#root) : part(this.#root, ".stage");
    target.focus({ preventScroll: !prompt?.list });
    if (target instanceof HTMLInputElement && target.type === "text") target.select();
  }

  #showProblem(problem: string): void {
    if (problem === this.#problem.textContent) return;
    this.#problem.textContent = problem;
    if (problem) requestAnimationFrame(() => this.#problem.scrollIntoView({ block: "nearest" }));
  }

  #make(prompt: Prompt): HTMLDialogElement {
    const inputs = prompt.fields.map(makeInput);
    const fields = prompt.fields.map(({ label, help }, i) => {
      const input = Object.assign(inputs[i] as Input, { id: `field:${++fieldCount}` });
      const hint = make("small", { id: `${input.id}:help` }, help);
      input.setAttribute("aria-describedby", hint.id);
      return make("div", { className: "field" }, make("label", { htmlFor: input.id }, label), input, hint);
    });
    const buttons = prompt.buttons.map(({ label, detail, warning }, i) => {
      const onclick = (event: Event): void => {
        event.preventDefault();
        this.#choose(i, inputs.map(readInput));
      };
      const className = warning ? "warning" : i === 0 && !prompt.list ? "primary" : "";
      const details = detail ? [" ", make("small", {}, detail)] : [];
      return make("button", { type: i === 0 ? "submit" : "button", className, onclick }, label, ...details);
    });
    const presets = buttons.filter((_, i) => prompt.buttons[i]?.preset);
    const answers = buttons.filter((button) => !presets.includes(button));
    const overFields = presets.length > 0 ? [make("div", { className: "presets" }, ...presets)] : [];
    // A long text takes the focus, so that keys can scroll it.
    const text = prompt.text ? [make("p", prompt.text.length > longText ? { tabIndex: 0 } : {}, prompt.text)] : [];
    const qr = prompt.qr ? [make("img", { className: "qr", src: qrOf(prompt.qr), alt: "A QR code of the link" })] : [];
    const form = make(
      "form",
      { noValidate: true }, // the engine checks the fields, and says what it wants
      make("h2", {}, prompt.title),
      make("div", { className: "content" }, ...text, ...prompt.tables.map(makeTable), ...qr, ...overFields, ...fields),
      this.#problem,
      make("div", { className: prompt.list ? "answers list" : "answers" }, ...answers),
    );
    parts(form, ".content, .list").forEach(markMore);
    form.addEventListener("keydown", (event) => {
      const along = { ArrowLeft: -1, ArrowRight: 1, ...(prompt.list ? { ArrowUp: -1, ArrowDown: 1 } : {}) };
      const by = along[event.key as keyof typeof along];
      if (!by || event.defaultPrevented || !(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      moveFocus(buttons, by);
    });
    return make("dialog", { open: true, ariaLabel: prompt.title, className: asks(prompt) ? "asks" : "" }, form);
  }

  /** Works the dialog from a gamepad. */
  steer(key: string): void {
    const focused = document.activeElement;
    const by = key === "PadUp" || key === "PadLeft" ? -1 : 1;
    const sideways = key === "PadLeft" || key === "PadRight";
    if (key === "PadA" && focused instanceof HTMLElement) focused.click();
    else if (key === "PadUp" || key === "PadDown" || (sideways && !nudge(focused, by))) {
      moveFocus(parts(this.#root, "dialog :is(input, select, button)"), by);
    }
  }
}
