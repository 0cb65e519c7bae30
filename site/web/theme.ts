// A classic script that runs before the first paint, so that a chosen theme does not flash.
// It imports nothing, and its names stay inside the block.
{
  const key = "arcade:theme";
  const page = document.documentElement.dataset;
  const system = (): string => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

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
