// The search dialog.

import { make, moveFocus, parts, siteRoot } from "./dom";
import { Index, snippet } from "./search-index";
import type { Word } from "./search-words";

const mostResults = 30;

async function fetchIndex(): Promise<Index> {
  const response = await fetch(new URL("search.json", siteRoot));
  return new Index(await response.json(), siteRoot);
}

function highlight(text: string, matches: Word[]): (Node | string)[] {
  const pieces = matches.flatMap(({ start, end }, i) => [
    text.slice(matches[i - 1]?.end ?? 0, start),
    make("mark", {}, text.slice(start, end)),
  ]);
  return [...pieces, text.slice(matches.at(-1)?.end ?? 0)];
}

const input = make("input", { type: "search", ariaLabel: "Search the manuals", placeholder: "Search the manuals" });
const summary = make("p", { role: "status" });
const list = make("ol");
const close: HTMLElement = make("button", { type: "button", onclick: () => dialog.close() }, "Close");
const form = make("form", { role: "search" }, input, close);
const dialog: HTMLDialogElement = make("dialog", { className: "search", ariaLabel: "Search" }, form, summary, list);
let fetched: Promise<Index> | undefined;

async function showResults(): Promise<void> {
  let index: Index;
  try {
    fetched ??= fetchIndex();
    index = await fetched;
  } catch {
    fetched = undefined;
    summary.textContent = "The manuals could not be fetched. Check the connection, and type again.";
    return;
  }
  const { entries, matchesIn } = index.search(input.value);
  const marked = (text: string): (Node | string)[] => highlight(text, matchesIn(text));
  list.replaceChildren(
    ...entries.slice(0, mostResults).map(({ href, label, text }) => {
      const title = make("strong", {}, ...marked(label));
      return make("li", {}, make("a", { href }, title, ...marked(snippet(text, matchesIn(text)))));
    }),
  );
  const count = entries.length === 1 ? "1 section" : `${entries.length || "No"} sections`;
  summary.textContent = input.value.trim() ? `${count} found.` : "Type a word or a question.";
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
document.body.append(dialog);

export function openSearch(): void {
  if (!dialog.open) dialog.showModal();
  input.select();
  void showResults();
}
