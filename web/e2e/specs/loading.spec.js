// The parts of the app that come after the first screen.

import { expect, expectAccessible, test } from "../fixtures/index.js";

test.use({ expectedErrors: /Failed to load resource/ });

test.beforeEach(async ({ request, server }) => {
  const script = /assets\/app-\w+\.js/.exec(await (await request.get(server.url)).text());
  const isSplit = (await (await request.get(server.url + script?.[0])).text()).includes(".pack");
  // eslint-disable-next-line playwright/no-skipped-test -- `scripts/test` runs a release build.
  test.skip(!isSplit, "Only the optimised app is split.");
});

test("the first screen works before any part, and a slow part is waited for", async ({ context, visitor }) => {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  await context.route(/\.pack$/, (route) => released.then(() => route.continue()));
  const ada = await visitor("Ada");
  await ada.submitEntry("Join");
  await expect(ada.page.getByRole("main").getByRole("status")).toHaveText("Loading");
  await expect(ada.button("Taking long? Reload")).toBeVisible();
  await expectAccessible(ada);
  release();
  await expect(ada.lobby).toBeVisible();
});

test("a part that fails says so, and can be tried again", async ({ context, guest }) => {
  await context.route(/part-history/, (route) => route.abort());
  const ada = await guest("Ada");
  await ada.press("History");
  await expect(ada.alert).toContainText("could not be loaded");
  await expectAccessible(ada);

  await context.unrouteAll();
  await context.route(/part-history/, (route) => route.fulfill({ body: "<h1>Please sign in to the Wi-Fi</h1>" }));
  await Promise.all([ada.page.waitForResponse(/part-history/), ada.press("Try again")]);
  await expect(ada.alert).toContainText("could not be loaded");

  await context.unrouteAll();
  await ada.press("Try again");
  await expect(ada.region("My matches")).toBeVisible();
});

test("a part that failed to come early is fetched again when it is needed", async ({ context, visitor }) => {
  await context.route(/part-lobby/, (route) => route.abort(), { times: 1 });
  const failed = context.waitForEvent("requestfailed");
  const ada = await visitor("Ada");
  await failed;
  await ada.submitEntry("Join");
  await expect(ada.lobby).toBeVisible();
});

test("a part is fetched once, and is then drawn with no wait", async ({ context, guest }) => {
  /** @type {string[]} */
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  const ada = await guest("Ada");
  expect(fetched.filter((url) => url.includes("part-history"))).toEqual([]);
  await ada.press("History");
  await ada.press("Close");

  const waited = await ada.page.evaluateHandle(() => {
    const seen = { wait: false };
    new MutationObserver(() => (seen.wait ||= !!document.querySelector(".part-loading")))
      .observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await ada.press("History");
  await expect(ada.region("My matches")).toBeVisible();
  expect(await waited.jsonValue()).toEqual({ wait: false });
  expect(fetched.filter((url) => /part-(history|basic)/.test(url))).toHaveLength(2);
});
