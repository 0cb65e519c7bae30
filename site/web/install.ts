import { part, parts } from "./dom";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** An iPad calls itself a Mac, and no Mac has a touch screen. */
const isIOS = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** Makes Install ask the browser where that can be done. Elsewhere, on the home page, it shows the steps. */
export function offerInstall(): void {
  const steps = document.querySelector<HTMLElement>("[data-install-steps]");
  const buttons = parts(document, "[data-install]");
  let installed = matchMedia("(display-mode: standalone)").matches;
  let offer: InstallPrompt | undefined;
  const review = (): void => {
    for (const button of buttons) button.hidden = installed || !(offer || steps);
    if (steps && installed) steps.hidden = true;
  };
  addEventListener("beforeinstallprompt", (event) => {
    offer = event as InstallPrompt;
    review();
  });
  addEventListener("appinstalled", () => {
    installed = true;
    review();
  });
  for (const button of buttons) {
    button.addEventListener("click", () => {
      if (offer) {
        void offer.prompt();
        offer = undefined; // it is good once
        review();
      } else if (steps) {
        part(steps, "[data-for=ios]").hidden = !isIOS();
        part(steps, "[data-for=others]").hidden = isIOS();
        steps.hidden = !steps.hidden;
        button.ariaExpanded = `${!steps.hidden}`;
      }
    });
  }
  review();
}
