// What a page gains where the site has a server. On a static host nothing more is fetched.

import { parts } from "../dom";
import { findServer } from "../server";

export async function showWorld(): Promise<void> {
  if (!(await findServer())) return;
  for (const links of parts<HTMLTemplateElement>(document, "template[data-with-server]")) {
    links.replaceWith(links.content);
  }
  for (const section of parts(document, "[data-happening]")) (await import("./lists")).showOnHome(section);
  for (const page of parts(document, "[data-live-page]")) (await import("./live")).showLive(page);
  for (const page of parts(document, "[data-scores-page]")) (await import("./scores")).showScores(page);
}
