// What a page gains where the site has a server. On a static host nothing more is fetched.

import type { About } from "../api_gen";
import { parts } from "../dom";

export async function showWorld(about: About | undefined): Promise<void> {
  if (!about?.server) {
    const why = about ? "This page needs the arcade's server." : "The arcade's server cannot be reached just now.";
    for (const note of parts(document, "[data-note]")) note.textContent = why;
    return;
  }
  for (const links of parts<HTMLTemplateElement>(document, "template[data-with-server]")) {
    links.replaceWith(links.content);
  }
  for (const section of parts(document, "[data-happening]")) (await import("./lists")).showOnHome(section);
  for (const page of parts(document, "[data-live-page]")) (await import("./live")).showLive(page);
  for (const page of parts(document, "[data-scores-page]")) (await import("./scores")).showScores(page, about);
  for (const place of parts(document, "[data-clubs]")) (await import("./club-lines")).showClubsOnHome(place);
}
