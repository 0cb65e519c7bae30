import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { accountRequests } from "../web/account";
import { call } from "../web/server";
import { setGlobal } from "./browser";

const told = "This browser is no longer linked to Ann. Your games are still saved here.";
const upload = { game: "quix", version: "v", sender: "7", receipt: "r", send: true, record: "record", ghost: "Zoë" };

async function linkedAsAnn(): Promise<ReturnType<typeof accountRequests>> {
  setGlobal("addEventListener", () => {});
  Object.assign(document, { addEventListener: () => {} });
  setGlobal("fetch", async () => Response.json({ id: 1, name: "Ann", devices: [], token: "secret" }));
  const account = accountRequests(() => {});
  await account.claim("Ann");
  return account;
}

function drop(): void {
  setGlobal("fetch", async (_: URL, { headers }: RequestInit) =>
    Reflect.has(headers ?? {}, "X-Arcade-Token")
      ? Response.json({ error: "this device is no longer a player's", code: "stranger" }, { status: 401 })
      : Response.json({}),
  );
}

test("a dropped browser is told once, whichever request finds out", async () => {
  for (const findOut of [async () => {}, () => call("scores", "a record")]) {
    const account = await linkedAsAnn();
    drop();
    await findOut();
    assert.equal((await account.profile()).note, told);
    assert.equal((await account.profile()).note, "");
  }
});

test("an upload from a dropped browser is refused as a stranger's", async () => {
  const account = await linkedAsAnn();
  drop();
  await assert.rejects(account.exchange(upload), { code: "stranger" });
  await assert.rejects(account.exchange(upload), { code: "stranger" }); // now without a token
  assert.equal((await account.profile()).note, told);
});

test("a browser that drops itself is not told", async () => {
  const account = await linkedAsAnn();
  setGlobal("fetch", async (_: URL, { method }: RequestInit) =>
    method === "DELETE" ? Response.json({}) : Response.json({ error: "no", code: "stranger" }, { status: 401 }),
  );
  assert.equal((await account.unlink("1")).note, "");
  assert.equal((await account.profile()).note, "");
});

test("a ghost goes in its game's request, measured in bytes", async () => {
  const account = await linkedAsAnn();
  const requests: string[] = [];
  setGlobal("fetch", async (url: URL, { body }: RequestInit) => {
    requests.push(`${url.search} ${body}`);
    return Response.json({ version: "w", receipt: "s" });
  });
  assert.deepEqual(await account.exchange(upload), { version: "w", receipt: "s", stored: true, record: "", ghost: "" });
  assert.deepEqual(requests, ["?version=v&sender=7&receipt=r&ghost=4 Zoërecord"]);
});
