import { parts } from "./dom";

/** Opens a manual's contents where they have a column of their own, and marks the section being read. */
export function followContents(): void {
  const details = document.querySelector<HTMLDetailsElement>(".contents details");
  if (!details) return;
  const beside = matchMedia("(width >= 68rem)");
  details.open = beside.matches;
  beside.addEventListener("change", () => (details.open = beside.matches));

  const links = parts<HTMLAnchorElement>(details, 'a[href^="#"]');
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  const mark = (): void => {
    const reading = headings.findLastIndex(
      (heading) => heading && heading.getBoundingClientRect().top < innerHeight / 3,
    );
    for (const [i, link] of links.entries()) link.ariaCurrent = i === reading ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
}
