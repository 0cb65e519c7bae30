// The connection to a live race. The engine speaks the protocol; this only keeps a socket open.

import { siteRoot } from "../dom";

const pingEvery = 2500;
/** A sleeping phone leaves a socket that looks open, so one that is silent for this long is given up. */
const longestSilence = 9000;
const firstRetry = 250;
const slowestRetry = 4000;

export interface RaceListener {
  linked(up: boolean): void;
  message(text: string): void;
}

export class RaceSocket {
  readonly #listener: RaceListener;
  readonly #token: () => string;
  #code = "";
  #socket: WebSocket | undefined;
  #timer = 0;
  #retry = firstRetry;

  constructor(listener: RaceListener, token: () => string) {
    this.#listener = listener;
    this.#token = token;
    const reopen = (): void => {
      if (this.#code && !document.hidden) this.#lose(0);
    };
    document.addEventListener("visibilitychange", reopen);
    addEventListener("online", reopen);
  }

  /** Connects to a race, or with no code hangs up. */
  dial(code: string): void {
    this.#close();
    this.#code = code;
    this.#retry = firstRetry;
    if (code) this.#open();
  }

  send(text: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #open(): void {
    const url = new URL(`api/races/${encodeURIComponent(this.#code)}/socket`, siteRoot);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url, ["arcade", this.#token()].filter(Boolean));
    this.#socket = socket;
    let unanswered = 0; // pings are counted, since a hidden tab's timers run slow
    socket.onopen = () => this.#listener.linked(true);
    socket.onclose = () => this.#lose(this.#retry);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      unanswered = 0;
      this.#retry = firstRetry;
      if (data !== "pong") this.#listener.message(data);
    };
    this.#timer = setInterval(() => {
      if (++unanswered * pingEvery > longestSilence) this.#lose(0);
      else this.send("ping");
    }, pingEvery);
  }

  #close(): void {
    clearInterval(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }

  #lose(wait: number): void {
    this.#close();
    this.#retry = Math.min(2 * this.#retry, slowestRetry);
    this.#timer = setTimeout(() => this.#open(), wait);
    this.#listener.linked(false);
  }
}
