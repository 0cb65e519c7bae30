// The search dialog. It opens within the tap or key that asks for it, so that no letter is lost and a phone shows its keyboard.

import { make, moveFocus, parts } from "./dom";
import type { Finder } from "./search-results";

const input = make("input", { type: "search", ariaLabel: "Search the manuals", placeholder: "Search the manuals" });
const summary = make("p", { role: "status" });
const list = make("ol");
const close: HTMLElement = make("button", { type: "button", onclick: () => dialog.close() }, "Close");
const form = make("form", { role: "search" }, input, close);
const dialog: HTMLDialogElement = make("dialog", { className: "search", ariaLabel: "Search" }, form, summary, list);
let fetched: Promise<Finder> | undefined;

async function showResults(): Promise<void> {
  let find: Finder;
  try {
    fetched ??= import("./search-results").then(({ fetchFinder }) => fetchFinder());
    find = await fetched;
  } catch {
    fetched = undefined;
    summary.textContent = "The manuals could not be fetched. Check the connection, and type again.";
    return;
  }
  const { items, count } = find(input.value);
  list.replaceChildren(...items);
  const sections = count === 1 ? "1 section" : `${count || "No"} sections`;
  summary.textContent = input.value.trim() ? `${sections} found.` : "Type a word or a question.";
}

input.addEventListener("input", showResults);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await showResults();
  list.querySelector("a")?.click();
});
dialog.addEventListener("keydown", (event) => {
  if (event.key === "Escape") dialog.close(); // a search field would take it to clear itself
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  moveFocus([input, ...parts(list, "a")], event.key === "ArrowDown" ? 1 : -1);
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
});

export function openSearch(): void {
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  input.select();
  void showResults();
}
