import "./browser";
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { accountRequests } from "../web/account";
import { sendWaiting, submit, watchOutbox } from "../web/outbox";
import { setGlobal } from "./browser";

const ann = { name: "Ann & Bo", record: "first" };
const cy = { name: "Cy", record: "second" };
const waiting = (): unknown => JSON.parse(localStorage.getItem("arcade:site /arcade/:outbox") ?? "[]");
const accept = (): Response => Response.json({ verdict: "First place." }, { status: 201 });

/** Answers every request alike, and returns the list of those that come. */
function serve(answer: () => Response): string[] {
  const requests: string[] = [];
  setGlobal("fetch", async (url: URL, { body }: RequestInit) => {
    requests.push(`${url} ${body}`);
    return answer();
  });
  return requests;
}

/** The timers that are running, by their ids. */
const retries = new Map<number, () => Promise<void>>();
let timers = 0;
beforeEach(() => retries.clear());
setGlobal("clearTimeout", (id: number) => retries.delete(id));
setGlobal("setTimeout", (retry: () => Promise<void>) => {
  timers++;
  retries.set(timers, retry);
  return timers;
});

test("however many sends fail, one timer tries again", async () => {
  await submit(ann);
  await submit(cy);
  await sendWaiting();
  assert.equal(retries.size, 1);
});

test("a score is stored before it is sent, and removed once it is accepted", async () => {
  let stored: unknown;
  const requests = serve(() => {
    stored = waiting();
    return accept();
  });
  assert.equal(await submit(ann), "First place.");
  assert.deepEqual(requests, ["https://example.org/arcade/api/scores?name=Ann%20%26%20Bo first"]);
  assert.deepEqual(stored, [ann]);
  assert.deepEqual(waiting(), []);
});

test("scores wait for the network, and are then sent once each, in order", async () => {
  for (const score of [ann, ann, cy]) assert.match(await submit(score), /will be sent later/);
  assert.deepEqual(waiting(), [ann, cy]);
  const requests = serve(accept);
  for (const retry of retries.values()) await retry();
  assert.deepEqual(
    requests.map((request) => request.split(" ")[1]),
    ["first", "second"],
  );
  assert.deepEqual(waiting(), []);
});

test("a refusal is told in the server's words, and is final", async () => {
  serve(() => Response.json({ error: "that game is in the table", code: "repeated" }, { status: 409 }));
  await assert.rejects(submit(ann), /that game is in the table/);
  assert.deepEqual(waiting(), []);
  assert.equal(retries.size, 0);
});

for (const [who, answer] of Object.entries({
  "a busy server": () =>
    Response.json({ error: "busy", code: "busy" }, { status: 503, headers: { "Retry-After": "60" } }),
  "a proxy's error page": () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
  "a portal's page": () => new Response("<h1>Log in</h1>", { headers: { "Content-Type": "text/html" } }),
  "a proxy's own JSON": () => Response.json({ ok: true }),
  "a gateway's JSON refusal": () => Response.json({ error: "Forbidden" }, { status: 403 }),
  "a gateway's own code": () => Response.json({ error: "Forbidden", code: "forbidden" }, { status: 403 }),
  "a server's fault": () => Response.json({ error: "the disk is full", code: "unavailable" }, { status: 500 }),
})) {
  test(`${who} leaves all scores waiting, after one try`, async () => {
    await submit(ann);
    await submit(cy);
    const requests = serve(answer);
    await sendWaiting();
    assert.equal(requests.length, 1);
    assert.deepEqual(waiting(), [ann, cy]);
  });
}

test("a score that can be neither sent nor stored is not said to wait", async () => {
  setGlobal("localStorage", undefined);
  await assert.rejects(submit(ann), /cannot be reached/);
});

test("a second score is stored while the first one's send hangs, which is given up in time", async () => {
  let queue: Promise<unknown> = Promise.resolve();
  const request = (_: string, work: () => Promise<unknown>): Promise<unknown> => {
    queue = queue.then(work);
    return queue;
  };
  setGlobal("navigator", { onLine: true, locks: { request } });
  const timeUp = new AbortController();
  mock.method(AbortSignal, "timeout", () => timeUp.signal, { times: 1 });
  const hanging = new Promise((sent) => {
    setGlobal("fetch", (_: URL, { signal }: RequestInit) => {
      sent(true);
      return new Promise((_, fail) => signal?.addEventListener("abort", fail));
    });
  });
  const [first, second] = [submit(ann), submit(cy)];
  await hanging;
  assert.deepEqual(waiting(), [ann, cy]);
  serve(accept);
  timeUp.abort();
  assert.match(await first, /will be sent later/);
  assert.equal(await second, "First place.");
  assert.deepEqual(waiting(), [ann]);
});

test("the player is told when a waiting score arrives or is refused", async () => {
  await submit(ann);
  await submit(cy);
  const answers = [accept(), Response.json({ error: "that name is taken", code: "repeated" }, { status: 409 })];
  serve(() => answers.shift() as Response);
  setGlobal("addEventListener", () => {});
  const news: string[] = [];
  await watchOutbox((sentence) => news.push(sentence));
  assert.match(news.join(), /Ann & Bo has arrived. First place. .*Cy was refused: that name is taken/);
});

test("a waiting score whose first answer was lost is said to have arrived", async () => {
  await submit(ann);
  serve(() =>
    Response.json({ error: "that game is already in the table", code: "repeated", entered: true }, { status: 409 }),
  );
  setGlobal("addEventListener", () => {});
  const news: string[] = [];
  await watchOutbox((sentence) => news.push(sentence));
  assert.deepEqual(news, ["The waiting score of Ann & Bo has arrived."]);
  assert.deepEqual(waiting(), []);
});

test("a score does not overtake a name that is waiting to be claimed", async () => {
  setGlobal("addEventListener", () => {});
  setGlobal("document", { addEventListener() {} });
  const account = accountRequests(() => {});
  await assert.rejects(account.claim("Cy"), /cannot be reached/);
  assert.match(await submit(cy), /once your name has been claimed/);

  const requests: string[] = [];
  setGlobal("fetch", async (url: URL, { headers }: RequestInit) => {
    requests.push(`${url.pathname} ${new Headers(headers).get("X-Arcade-Token")}`);
    return url.pathname.endsWith("players") ? Response.json({ token: "secret", name: "Cy" }) : accept();
  });
  await sendWaiting();
  assert.deepEqual(requests, []);
  await account.claim("Cy");
  assert.deepEqual(requests, ["/arcade/api/players null", "/arcade/api/scores secret"]);
});
