// The search dialog.

import { make, moveFocus, parts, siteRoot } from "./dom";
import { type Entry, entriesOf, fold, rank, snippet, wordsOf } from "./search-index";

const mostResults = 30;

async function fetchEntries(): Promise<Entry[]> {
  const response = await fetch(new URL("search.json", siteRoot));
  return entriesOf(await response.json(), siteRoot);
}

function highlight(text: string, words: string[]): (Node | string)[] {
  const folded = fold(text);
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (let at = 0; at < text.length; at++) {
    const word = words.find((word) => folded.startsWith(word, at));
    if (!word || at < done) continue;
    pieces.push(text.slice(done, at), make("mark", {}, text.slice(at, at + word.length)));
    done = at + word.length;
  }
  return [...pieces, text.slice(done)];
}

const input = make("input", { type: "search", ariaLabel: "Search the manuals", placeholder: "Search the manuals" });
const summary = make("p", { role: "status" });
const list = make("ol");
const close: HTMLElement = make("button", { type: "button", onclick: () => dialog.close() }, "Close");
const form = make("form", { role: "search" }, input, close);
const dialog: HTMLDialogElement = make("dialog", { className: "search", ariaLabel: "Search" }, form, summary, list);
let entries: Promise<Entry[]> | undefined;

async function showResults(): Promise<void> {
  let all: Entry[];
  try {
    entries ??= fetchEntries();
    all = await entries;
  } catch {
    entries = undefined;
    summary.textContent = "The manuals could not be fetched. Check the connection, and type again.";
    return;
  }
  const words = wordsOf(input.value);
  const found = rank(all, words);
  list.replaceChildren(
    ...found.slice(0, mostResults).map((entry) => {
      const label = make("strong", {}, ...highlight(entry.label, words));
      return make("li", {}, make("a", { href: entry.href }, label, ...highlight(snippet(entry, words), words)));
    }),
  );
  const count = found.length === 1 ? "1 section" : `${found.length || "No"} sections`;
  summary.textContent = words.length ? `${count} found.` : "Type a word or two.";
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
