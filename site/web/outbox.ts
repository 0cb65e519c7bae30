// Scores on their way to the world tables. One is written here before it is sent and removed
// when the server has answered, so none is lost; and the server refuses a game that it has.

import { call, siteStore, Unreachable } from "./server";

interface PendingScore {
  name: string;
  record: string;
}

const retryDelay = 60_000;

function waiting(): PendingScore[] {
  try {
    return JSON.parse(siteStore.load("outbox") || "[]");
  } catch {
    return [];
  }
}

function keep(scores: PendingScore[]): boolean {
  return siteStore.store("outbox", scores.length > 0 ? JSON.stringify(scores) : "");
}

const without = (score: PendingScore): PendingScore[] => waiting().filter(({ record }) => record !== score.record);

/** Lets one tab at a time send. Without HTTPS there are no locks, and the server's refusal must do. */
function withLock<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks ? navigator.locks.request("arcade outbox", work) : work();
}

async function send(score: PendingScore): Promise<string> {
  try {
    const response = await call(`scores?name=${encodeURIComponent(score.name)}`, score.record);
    const { verdict }: { verdict: string } = await response.json();
    keep(without(score));
    return verdict;
  } catch (error) {
    if (error instanceof Unreachable) setTimeout(sendWaiting, retryDelay);
    else keep(without(score));
    throw error;
  }
}

/** Sends a score, now or later, and returns a sentence on how that went. */
export function submit(score: PendingScore): Promise<string> {
  return withLock(async () => {
    const kept = keep([...without(score), score]);
    try {
      return await send(score);
    } catch (error) {
      if (kept && error instanceof Unreachable)
        return `Not yet: ${error.message}. Your score waits here, and will be sent later.`;
      throw error;
    }
  });
}

export function sendWaiting(): Promise<void> {
  return withLock(async () => {
    for (const score of waiting()) {
      const failure = await send(score).catch((error: unknown) => error);
      if (failure instanceof Unreachable) return;
    }
  });
}
