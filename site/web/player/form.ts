// The markup of one prompt.

import { make, moveFocus, parts } from "../dom";
import { makeField } from "./fields";
import type { Button, Prompt, Table } from "./protocol_gen";
import { qrOf } from "./races";

/** Takes the player's answers to a prompt, with its fields' values in order. */
export interface Answers {
  choose(button: number, fields: string[]): void;
  change(fields: string[]): void;
}

/** A prompt's form, and its buttons in the prompt's order. */
export interface Form {
  element: HTMLFormElement;
  buttons: HTMLButtonElement[];
}

/** A text longer than this takes the focus, so that keys can scroll it. */
const longText = 200;

/** A cell no longer than this, such as a date or a score, stays on one line. */
const shortCell = 10;

/** Has the style sheet set each row on two lines, while the table would not fit. */
function stackIfTooWide(sheet: HTMLElement): void {
  const fit = (): void => {
    sheet.classList.remove("stacked");
    sheet.classList.toggle("stacked", sheet.scrollWidth > sheet.clientWidth);
  };
  // An observer must not resize what it observes, so the change waits for the next frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(sheet);
}

/** Makes a table. A row that has a button is picked by a tap anywhere on it. */
function makeTable({ title, headings, rows, mark }: Table, buttons: (HTMLElement | undefined)[]): HTMLElement {
  const picks = buttons.some(Boolean);
  const table = make("table");
  if (title) table.append(make("caption", {}, title));
  if (headings.length > 0) {
    const cells = [...headings, ...(picks ? [""] : [])].map((text) => make(text ? "th" : "td", {}, text));
    table.append(make("thead", {}, make("tr", {}, ...cells)));
  }
  const makeCell = (text: string, column: number): HTMLElement => {
    const cell = make("td", { className: text.length <= shortCell ? "short" : "" }, text);
    cell.dataset.heading = headings[column] ?? "";
    return cell;
  };
  const makeRow = (cells: string[], i: number): HTMLElement => {
    const row = make("tr", { ariaCurrent: i + 1 === mark ? "true" : null }, ...cells.map(makeCell));
    const button = buttons[i];
    if (picks) row.append(make("td", { className: "pick" }, button ?? ""));
    row.addEventListener("click", ({ target }) => target !== button && button?.click());
    return row;
  };
  table.append(make("tbody", {}, ...rows.map(makeRow)));
  const sheet = make("div", { className: "sheet", tabIndex: picks ? -1 : 0 }, table);
  stackIfTooWide(sheet);
  return sheet;
}

function makeTables({ tables, buttons }: Prompt, elements: HTMLElement[]): HTMLElement[] {
  const byRow = new Map(buttons.map(({ row }, i) => [row, elements[i]]));
  let row = 0;
  return tables.map((table) =>
    makeTable(
      table,
      table.rows.map(() => byRow.get(++row)),
    ),
  );
}

function makeButton({ label, detail, warning, preset, selected, row }: Button): HTMLButtonElement {
  if (row > 0) return make("button", { type: "button", ariaLabel: label }, "›");
  const details = detail ? [" ", make("small", {}, detail)] : [];
  const ariaCurrent = preset && selected ? "true" : null;
  return make("button", { type: "button", className: warning ? "warning" : "", ariaCurrent }, label, ...details);
}

/** Has the style sheet fade the foot of a box for as long as there is more below. */
function markMore(box: HTMLElement): void {
  const mark = (): unknown =>
    box.classList.toggle("more-below", box.scrollHeight - box.clientHeight - box.scrollTop > 4);
  box.addEventListener("scroll", mark, { passive: true });
  new ResizeObserver(mark).observe(box);
}

/** Lets the arrow keys move from button to button. Up and down are left to scroll a dialog that is not a list. */
function listenToArrows(form: HTMLElement, isList: boolean): void {
  form.addEventListener("keydown", (event) => {
    const along = { ArrowLeft: -1, ArrowRight: 1, ...(isList ? { ArrowUp: -1, ArrowDown: 1 } : {}) };
    const by = along[event.key as keyof typeof along];
    if (!by || event.defaultPrevented || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    moveFocus(parts(form, "button"), by);
  });
}

export function makeForm(prompt: Prompt, problem: HTMLElement, answers: Answers): Form {
  const fields = prompt.fields.map(makeField);
  const values = (): string[] => fields.map((field) => field.read());
  const buttons = prompt.buttons.map(makeButton);
  for (const [i, button] of buttons.entries()) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      answers.choose(i, values());
    });
  }
  const where = (wanted: (button: Button) => boolean): HTMLElement[] =>
    buttons.filter((_, i) => wanted(prompt.buttons[i] as Button));
  const presets = where(({ preset, row }) => preset && row === 0);
  const others = where(({ preset, row }) => !preset && row === 0);
  if (others[0] === buttons[0] && !prompt.buttons[0]?.warning) others[0]?.classList.add("primary");

  const content = make("div", { className: "content" });
  if (prompt.headline) content.append(make("p", { className: "headline" }, prompt.headline));
  if (prompt.text) content.append(make("p", prompt.text.length > longText ? { tabIndex: 0 } : {}, prompt.text));
  if (presets.length > 0) content.append(make("div", { className: "presets" }, ...presets));
  content.append(...makeTables(prompt, buttons));
  if (prompt.qr) content.append(make("img", { className: "qr", src: qrOf(prompt.qr), alt: "A QR code of the link" }));
  content.append(...fields.map((field) => field.element));

  const element = make(
    "form",
    { noValidate: true }, // the engine checks the fields, and says what it wants
    make("h2", {}, prompt.title),
    content,
    problem,
    make("div", { className: prompt.list ? "answers list" : "answers" }, ...others),
  );
  element.addEventListener("submit", (event) => event.preventDefault());
  if (prompt.live) element.addEventListener("change", () => answers.change(values()));
  else if (buttons[0]) buttons[0].type = "submit"; // so that Enter in a field presses it
  parts(element, ".content, .list").forEach(markMore);
  listenToArrows(element, prompt.list || prompt.buttons.some(({ row }) => row > 0));
  return { element, buttons };
}
