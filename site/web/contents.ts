import { parts } from "./dom";

/** Opens a manual's lists where they have a column of their own, and marks the section being read. */
export function followContents(): void {
  const beside = matchMedia("(width >= 68rem)");
  for (const details of parts<HTMLDetailsElement>(document, ".contents details")) {
    details.open = beside.matches;
    beside.addEventListener("change", () => (details.open = beside.matches));
  }
  // In a long list of pages, this one may be out of sight.
  const current = document.querySelector<HTMLElement>('.contents [aria-current="page"]');
  if (current && beside.matches && current.offsetTop > innerHeight * 0.8) {
    for (const list of parts(document, ".side, .pages")) list.scrollTop = current.offsetTop - innerHeight / 2;
  }

  const links = parts<HTMLAnchorElement>(document, '.contents a[href^="#"]');
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  const mark = (): void => {
    const reading = headings.findLastIndex(
      (heading) => heading && heading.getBoundingClientRect().top < innerHeight / 3,
    );
    for (const [i, link] of links.entries()) link.ariaCurrent = i === reading ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
}
