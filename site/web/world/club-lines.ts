// Where the player stands in their clubs, on the home page and over today's tables.

import { make, siteRoot } from "../dom";
import { routes } from "../routes_gen";
import { siteStore } from "../server";

const mostShown = 3;

/** Returns a link for each club. The lines are an extra, so a failure leaves them out. */
export async function clubLines(): Promise<HTMLElement[]> {
  if (!siteStore.load("token")) return [];
  try {
    const headings = (await routes.clubs()).slice(0, mostShown);
    const clubs = await Promise.all(headings.map(({ code }) => routes.club(code)));
    return clubs.map(({ code, summary }) =>
      make("a", { className: "club-line", href: `${siteRoot}scores/#club=${code}` }, summary),
    );
  } catch {
    return [];
  }
}

export function showClubsOnHome(place: HTMLElement): void {
  const show = async (): Promise<void> => {
    if (!document.hidden) place.replaceChildren(...(await clubLines()));
  };
  document.addEventListener("visibilitychange", show);
  void show();
}
