// What the way that a server is run means for its pages.

import jsQR from "jsqr";

import { expect, test } from "../fixtures/index.js";
import { freePort, startNginx } from "../fixtures/nginx.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Reads the room's QR code from its pixels, as a camera would.
 * @param {Page} page
 */
async function scan(page) {
  const png = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    const data = canvas?.getImageData(0, 0, image.width, image.height).data ?? [];
    return { pixels: [...data], width: image.width, height: image.height };
  }, [...png]);
  return jsQR.default(new Uint8ClampedArray(pixels), width, height)?.data;
}

test.describe("behind nginx", () => {
  test.use({ ignoreHTTPSErrors: true });

  test("the page, its socket, links and QR codes work over TLS under a sub-path", async ({
    context,
    server,
    guest,
  }, testInfo) => {
    const port = await freePort();
    const base = `https://parlor.test:${port}/parlor/`;
    await server.restart("--public-url", base);
    const stop = await startNginx(testInfo.outputPath("nginx"), port, server.port);
    try {
      /** @type {string[]} */
      const asked = [];
      context.on("request", (request) => asked.push(request.url()));
      const ada = await guest("Ada", base.slice(0, -1));
      const link = `${base}r/${await ada.createRoom({ game: "Word grid" })}`;
      await expect(ada.page).toHaveURL(link);
      await expect(ada.field("Room link")).toHaveValue(link);
      expect(await scan(ada.page)).toBe(link);

      const ben = await guest("Ben", base);
      await ben.page.goto(link);
      await expect(ben.members).toContainText([/Ada/, /Ben/]);
      await ada.press("Start game");
      await ada.press("Pass");
      await ben.press("Pass");
      await expect(ada.result).toBeVisible();

      const loader = ben.page.waitForResponse(`${base}sandbox`);
      await ben.page.evaluate(() => {
        document.body.append(Object.assign(document.createElement("iframe"), { src: "sandbox" }));
      });
      expect((await loader).ok()).toBe(true);
      expect(asked.slice(1).filter((url) => !url.startsWith(base))).toEqual([]);
    } finally {
      await stop();
    }
  });
});

test("a page that outlives an upgrade reloads into the new app, as the same player", async ({
  server,
  guest,
}) => {
  const ada = await guest("Ada");
  const build = ada.page.locator("meta[name=parlor-build]");
  // Twice, since the guard against a loop must not cost the next upgrade its reload.
  for (const older of ["old", "old"]) {
    await build.evaluate((meta, name) => meta.setAttribute("content", name), older);
    await server.restart();
    await expect(build).not.toHaveAttribute("content", older);
    await expect(ada.lobby).toBeVisible();
  }
});

test("a page that reloading does not renew says so, and reloads only once", async ({ context, visitor }) => {
  let loads = 0;
  context.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  // As if a cache on the way kept serving the old page.
  await context.addInitScript(() => {
    if (location.href === "about:blank" || sessionStorage.getItem("cache cleared")) return;
    const age = () => document.querySelector("meta[name=parlor-build]")?.setAttribute("content", "old");
    document.addEventListener("readystatechange", age);
  });
  const ada = await visitor("Ada");
  await expect(ada.page.getByText("The server has been upgraded")).toBeVisible();
  await ada.page.waitForEvent("websocket");
  await ada.page.waitForEvent("websocket");
  expect(loads).toBe(2);

  await ada.page.evaluate(() => sessionStorage.setItem("cache cleared", "yes"));
  await ada.press("Reload");
  await ada.submitEntry("Join");
  await expect(ada.lobby).toBeVisible();
});

test("a page whose app is gone offers a reload", async ({ page, server }) => {
  await page.route(/\.wasm$/, (route) => route.fulfill({ status: 404 }));
  await page.goto(server.url);
  const reload = page.getByRole("link", { name: "Reload" });
  await expect(reload).toBeVisible();
  await page.unrouteAll();
  await reload.click();
  await expect(page.getByRole("button", { name: "Join" })).toBeVisible();
});

test("players are told when the server shuts down, and carry on when it is back", async ({
  server,
  room,
}) => {
  const players = await room(["Ada", "Ben"], { game: "Duel" });
  await expect(players[0].match).toBeVisible();
  await server.kill("SIGTERM");
  for (const { page } of players) {
    await expect(page.getByRole("heading", { name: "Disconnected" })).toBeVisible();
    await expect(page.getByText("The server is shutting down")).toBeVisible();
  }
  await server.start();
  await expect(players[0].button("Sign out")).toBeVisible();
});

test("a server's password is asked for once in a tab", async ({ server, visitor }) => {
  await server.restart("--entry", "password", "--server-password", "open sesame");
  const ada = await visitor("Ada");
  await ada.field("Server password").fill("open up");
  await ada.submitEntry("Join");
  await expect(ada.alert).toHaveText("Wrong server password.");
  await ada.field("Server password").fill("open sesame");
  await ada.press("Join");
  await expect(ada.lobby).toBeVisible();
  await ada.page.reload();
  await expect(ada.lobby).toBeVisible();
});

test("what the operator has turned off is not offered", async ({ server, visitor }) => {
  await server.restart("--entry", "accounts", "--uploads", "nobody");
  const ada = await visitor("Ada");
  await expect(ada.button("Join")).toBeHidden();
  await ada.submitEntry("Register", "secret one");
  await expect(ada.button("Create room")).toBeVisible();
  await expect(await ada.open("My games")).toContainText("Uploads are turned off");
  await expect(ada.page.locator("input[type=file]")).toHaveCount(0);

  await server.restart("--classroom");
  const ben = await visitor("Ben");
  for (const name of ["Register", "Host", "Play now"]) await expect(ben.button(name)).toBeHidden();
  await expect(ada.lobby).toBeVisible();
  await expect(ada.button("Create room")).toBeHidden();
  await expect(ada.field("Message")).toBeHidden();
});

test("a full server says so, and lets the page in when someone goes", async ({ server, guest, visitor }) => {
  await server.restart("--max-connections", "1");
  const [ada, ben] = [await guest("Ada"), await visitor("Ben")];
  await expect(ben.alert).toContainText("The server is full");
  await ada.page.close();
  await ben.submitEntry("Join");
  await expect(ben.lobby).toBeVisible();
});

test("an asset is cached for good, in the best encoding that the client takes", async ({ request, server }) => {
  const styles = /assets\/app-\w+\.css/.exec(await (await request.get(server.url)).text());
  const encodings = [];
  for (const accepted of ["gzip, deflate, br", "gzip", "identity"]) {
    const response = await request.get(`${server.url}${styles}`, { headers: { "Accept-Encoding": accepted } });
    expect(response.headers()["cache-control"]).toContain("immutable");
    expect(await response.text()).toContain(".splash");
    encodings.push(response.headers()["content-encoding"]);
  }
  expect(encodings).toEqual(["br", "gzip", undefined]);
});
