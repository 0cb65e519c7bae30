// The addresses that a page hands out. Those that the server gives need no rebuild of the site.

import type { About } from "./api_gen";
import { copyFrom } from "./copy";
import { make, siteRoot } from "./dom";

/** Reports whether a host name leads to the machine that it is used on. */
export const isLoopback = (host: string): boolean => /(^|\.)localhost$|^127\.|^\[::1\]$/.test(host);

/** Returns the site's URL for invitations, or "" if this page knows only one that a friend could not open. */
export function invitationSite(server: About | undefined): string {
  if (server?.url) return server.url;
  return server?.public && isLoopback(siteRoot.hostname) ? "" : siteRoot.href;
}

/**
 * Replaces the home page's ssh command with the server's, or removes it if the server has none.
 * A server that only this machine can reach corrects only a command that is shown for this machine.
 */
export function showSSHCommand(server: About): void {
  const actions = document.querySelector(".home .actions:has([data-install])");
  if (!actions || !server.server) return;
  if (!server.public && !actions.querySelector(".dial[data-local]:not([hidden])")) return;
  actions.querySelector(".dial")?.remove();
  if (!server.ssh) return;
  const command = make("code", {}, `ssh ${server.ssh}`);
  command.dataset.command = "";
  const button: HTMLElement = make("button", { type: "button", onclick: () => copyFrom(command, button) }, "Copy");
  actions.append(make("p", { className: "dial" }, command, " ", button));
}
