// What the search dialog lists. It is fetched when that first opens.

import { make, siteRoot } from "./dom";
import { Index, snippet } from "./search-index";
import type { Word } from "./search-words";

const mostResults = 30;

function highlight(text: string, matches: Word[]): (Node | string)[] {
  const pieces = matches.flatMap(({ start, end }, i) => [
    text.slice(matches[i - 1]?.end ?? 0, start),
    make("mark", {}, text.slice(start, end)),
  ]);
  return [...pieces, text.slice(matches.at(-1)?.end ?? 0)];
}

/** List items for the best sections, and how many there are in all. */
export type Finder = (query: string) => { items: HTMLElement[]; count: number };

export async function fetchFinder(): Promise<Finder> {
  const response = await fetch(new URL("search.json", siteRoot));
  const index = new Index(await response.json(), siteRoot);
  return (query) => find(index, query);
}

function find(index: Index, query: string): ReturnType<Finder> {
  const { entries, matchesIn } = index.search(query);
  const marked = (text: string): (Node | string)[] => highlight(text, matchesIn(text));
  const items = entries.slice(0, mostResults).map(({ href, label, text }) => {
    const title = make("strong", {}, ...marked(label));
    return make("li", {}, make("a", { href }, title, ...marked(snippet(text, matchesIn(text)))));
  });
  return { items, count: entries.length };
}
