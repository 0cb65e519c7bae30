// Scores on their way to the world tables. One is written here before it is sent and struck out
// when the server has answered, so none is lost; and the server refuses a game that it has.

import { call, siteStore, Unreachable } from "./server";

interface Letter {
  name: string;
  record: string;
}

const retryDelay = 60_000;

function waiting(): Letter[] {
  try {
    return JSON.parse(siteStore.load("outbox") || "[]");
  } catch {
    return [];
  }
}

function keep(letters: Letter[]): boolean {
  return siteStore.store("outbox", letters.length > 0 ? JSON.stringify(letters) : "");
}

const without = (letter: Letter): Letter[] => waiting().filter(({ record }) => record !== letter.record);

/** Lets one tab at a time send. Without HTTPS there are no locks, and the server's refusal must do. */
function alone<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks ? navigator.locks.request("arcade outbox", work) : work();
}

async function send(letter: Letter): Promise<string> {
  try {
    const response = await call(`scores?name=${encodeURIComponent(letter.name)}`, letter.record);
    const { verdict }: { verdict: string } = await response.json();
    keep(without(letter));
    return verdict;
  } catch (error) {
    if (error instanceof Unreachable) setTimeout(sendWaiting, retryDelay);
    else keep(without(letter));
    throw error;
  }
}

/** Sends a score, now or later, and returns a sentence on how that went. */
export function submit(letter: Letter): Promise<string> {
  return alone(async () => {
    const kept = keep([...without(letter), letter]);
    try {
      return await send(letter);
    } catch (error) {
      if (kept && error instanceof Unreachable)
        return `Not yet: ${error.message}. Your score waits here, and will be sent later.`;
      throw error;
    }
  });
}

export function sendWaiting(): Promise<void> {
  return alone(async () => {
    for (const letter of waiting()) {
      const failure = await send(letter).catch((error: unknown) => error);
      if (failure instanceof Unreachable) return;
    }
  });
}
