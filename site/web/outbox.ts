// Scores on their way to the world tables. One is written here before it is sent and removed
// when the server has answered, so none is lost; and the server refuses a game that it has.

import type { SubmittedScore } from "./api_gen";
import { call, Refusal, siteStore, Unreachable } from "./server";

interface PendingScore {
  name: string;
  record: string;
}

const retryDelay = 60_000;
let retry = 0;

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

/** Reports whether the player's name is still to be claimed. Scores wait for that, or they would be entered as a guest's. */
export const nameWaits = (): boolean => Boolean(siteStore.load("claiming")) && !siteStore.load("token");

/** Follows the start or the end of a claim. */
export function setNameWaits(waits: boolean): void {
  siteStore.store("claiming", waits ? "yes" : "");
}

/** One timer serves the whole outbox, however many sends have failed. */
function retryLater(): void {
  clearTimeout(retry);
  retry = setTimeout(sendWaiting, retryDelay);
}

async function send(score: PendingScore): Promise<string> {
  try {
    const response = await call(`scores?name=${encodeURIComponent(score.name)}`, score.record);
    const answer: Partial<SubmittedScore> | undefined = await response.json().catch(() => undefined);
    if (!answer?.verdict) throw new Unreachable(); // whoever answered, it was not the server
    keep(without(score));
    return answer.verdict;
  } catch (error) {
    if (error instanceof Unreachable) retryLater();
    else keep(without(score));
    throw error;
  }
}

/** Sends a score, now or later, and returns a sentence on how that went. */
export function submit(score: PendingScore): Promise<string> {
  const kept = keep([...without(score), score]); // at once, since a send that hangs holds the lock
  return withLock(async () => {
    if (kept && !waiting().some(({ record }) => record === score.record))
      return "It has been sent, with the scores that were waiting.";
    if (kept && nameWaits()) return "Your score waits here, and will be sent once your name has been claimed.";
    try {
      return await send(score);
    } catch (error) {
      if (kept && error instanceof Unreachable)
        return `Not yet: ${error.message}. Your score waits here, and will be sent later.`;
      throw error;
    }
  });
}

let tell: (news: string) => void = () => {};

/** Sends the scores that wait, now and whenever the network is back, and has the player told how each fared. */
export function watchOutbox(listener: (news: string) => void): Promise<void> {
  tell = listener;
  addEventListener("online", sendWaiting);
  return sendWaiting();
}

/** Sends the scores that wait now. One that is submitted meanwhile is left to its own call, whose caller wants the verdict. */
export function sendWaiting(): Promise<void> {
  const due = waiting().map(({ record }) => record);
  return withLock(async () => {
    if (nameWaits()) return;
    const news: string[] = [];
    for (const score of waiting().filter(({ record }) => due.includes(record))) {
      const subject = `The waiting score of ${score.name}`;
      try {
        news.push(`${subject} has arrived. ${await send(score)}`);
      } catch (error) {
        if (error instanceof Unreachable) break;
        // An earlier try got through, but its page or its connection went before the answer came.
        if (error instanceof Refusal && error.entered) news.push(`${subject} has arrived.`);
        else news.push(`${subject} was refused: ${(error as Error).message}.`);
      }
    }
    if (news.length > 0) tell(news.join(" "));
  });
}
