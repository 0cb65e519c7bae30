// A classic script for what cannot wait for a module: it runs before the first paint, so that a chosen theme
// does not flash, and in a page opened from disk, where no module does. It imports nothing, and its names
// stay inside the block.
{
  const key = "arcade:theme";
  const page = document.documentElement.dataset;
  const system = (): string => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  if (location.protocol === "file:") {
    addEventListener("DOMContentLoaded", () => {
      const notice = Object.assign(document.createElement("p"), { className: "from-disk", role: "alert" });
      notice.textContent =
        "This page was opened from disk, and the site needs a web server: its links, search and games do not work " +
        'here. Run "arcade serve", and open the address that it prints.';
      document.body.prepend(notice);
    });
  }

  try {
    const chosen = localStorage.getItem(key);
    if (chosen) page.theme = chosen;
  } catch {
    // Storage is denied, so the system's theme stands.
  }

  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-theme-switch]"))) return;
    page.theme = (page.theme ?? system()) === "dark" ? "light" : "dark";
    try {
      if (page.theme === system()) localStorage.removeItem(key);
      else localStorage.setItem(key, page.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
}
