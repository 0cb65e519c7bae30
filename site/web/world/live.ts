// The page live/. Its fragment, #watch=ID, names the game on its screen.

import type { Frame } from "../api_gen";
import { part, siteRoot } from "../dom";
import { Grid } from "./grid";
import { figures, keepFresh, showLists } from "./lists";

const doing = { playing: "is playing", paused: "has paused", finished: "has finished", stopped: "has stopped playing" };
const closedOnPurpose = 1000;
const retryAfter = 2000;

function watchByFragment(screen: HTMLElement): void {
  const grid = new Grid(part(screen, "canvas"));
  const [status, numbers] = [part(screen, "[role=status]"), part(screen, "[data-figures]")];
  let socket: WebSocket | undefined;
  let retry: number | undefined;

  function say(sentence: string): void {
    if (status.textContent !== sentence) status.textContent = sentence; // or a screen reader would repeat it
  }

  function show({ listing, runs, error }: Frame): void {
    if (runs) grid.write(runs);
    if (error) say(error);
    if (!listing) return;
    say(`${listing.player} ${doing[listing.state]} ${listing.title}.`);
    numbers.textContent = figures(listing);
  }

  /** A hidden page is not watching, and a phone that has slept leaves a socket that only looks open. */
  function connect(): void {
    clearTimeout(retry);
    if (socket) socket.onclose = null;
    socket?.close();
    const id = new URLSearchParams(location.hash.slice(1)).get("watch");
    screen.hidden = !id;
    if (!id || document.hidden) return;
    socket = new WebSocket(`${siteRoot.href.replace(/^http/, "ws")}api/live/${encodeURIComponent(id)}/socket`);
    socket.onmessage = ({ data }: MessageEvent<string>) => show(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === closedOnPurpose) return;
      say("The connection was lost. Trying again…");
      retry = window.setTimeout(connect, retryAfter);
    };
  }

  function begin(): void {
    grid.clear();
    say("Connecting…");
    numbers.textContent = "";
    connect();
    screen.scrollIntoView({ block: "nearest" });
  }

  addEventListener("hashchange", begin);
  document.addEventListener("visibilitychange", connect);
  begin();
}

export function showLive(page: HTMLElement): void {
  const note = part(page, "[data-note]");
  watchByFragment(part(page, "[data-screen]"));
  keepFresh(2000, (now) => {
    const quiet =
      now?.games.length || now?.races.length || now?.rooms.length
        ? ""
        : "Nobody is playing over SSH or racing just now.";
    const sentence = now ? quiet : "The arcade's server cannot be reached just now.";
    if (note.textContent !== sentence) note.textContent = sentence;
    if (now) showLists(part(page, "[data-lists]"), now);
  });
}
