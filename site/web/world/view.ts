// What the views of the page scores/ share.

import type { Profile } from "../api_gen";
import { make } from "../dom";
import { call, codeOf, siteStore } from "../server";

export interface GameName {
  id: string;
  title: string;
}

/** What a view is given. A view returns its elements, or throws. */
export interface Page {
  games: GameName[];
  /** The name of this browser's player, or "". */
  player: string;
  /** Does what the visitor asked for, and tells them if that fails. */
  attempt(work: () => Promise<unknown>): void;
  /** Builds the view again. */
  refresh(): void;
}

export async function ownName(): Promise<string> {
  if (!siteStore.load("token")) return "";
  try {
    const profile: Profile = await (await call("players/me")).json();
    return profile.name;
  } catch (error) {
    if (codeOf(error) === "stranger" || codeOf(error) === "banned") return "";
    throw error;
  }
}

export const playerLink = (name: string): HTMLElement =>
  make("a", { href: `#${new URLSearchParams({ player: name })}` }, make("bdi", {}, name));

type Content = Node | string;

/** Makes a row. The visitor's own is marked, in a word as well as in colour. */
export function row(own: boolean, first: Content[], name: Content[], ...rest: Content[][]): HTMLElement {
  const [link = "", ...details] = name;
  const marked = own ? [link, " ", make("mark", {}, "you"), ...details] : name;
  return make(
    "tr",
    { className: own ? "own" : "" },
    ...[first, marked, ...rest].map((cell) => make("td", {}, ...cell)),
  );
}

export function table(caption: string, headings: string[], rows: HTMLElement[]): HTMLElement {
  const head = make("thead", {}, make("tr", {}, ...headings.map((text) => make("th", {}, text))));
  return make("table", {}, caption && make("caption", {}, caption), head, make("tbody", {}, ...rows));
}

export function card(accent: string, ...content: Content[]): HTMLElement {
  const element = make("section", { className: "card" }, ...content);
  if (accent) element.dataset.accent = accent;
  return element;
}

export const cards = (...all: HTMLElement[]): HTMLElement => make("div", { className: "cards" }, ...all);

export const count = (n: number, thing: string): string => `${n} ${thing}${n === 1 ? "" : "s"}`;
