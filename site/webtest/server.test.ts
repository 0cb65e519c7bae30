import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { call, siteStore, Unreachable } from "../web/server";
import { setGlobal } from "./browser";

test("a gateway's own 401 does not unlink the browser", async () => {
  siteStore.store("token", "secret");
  setGlobal("fetch", async () => Response.json({ error: "Unauthorized" }, { status: 401 }));
  await assert.rejects(call("players/me"), Unreachable);
  assert.equal(siteStore.load("token"), "secret");
});

test("uploads in flight together share the browser's 64 kB for keepalive", async () => {
  const keptAlive: boolean[] = [];
  setGlobal("fetch", async (_: URL, { keepalive = false }: RequestInit) => {
    keptAlive.push(keepalive);
    return Response.json({});
  });
  const upload = (): Promise<Response> => call("players/me/saves/quix", "é".repeat(17_500), "PUT"); // 35 kB
  await Promise.all([upload(), upload(), upload()]);
  await upload();
  assert.deepEqual(keptAlive, [true, false, false, true]);
});
