import { expect, test } from "../fixtures/index.js";
import { expectPhotoToBeScaled } from "../fixtures/photo.js";

// The browser itself reports a request that fails.
test.use({ expectedErrors: /Failed to load resource/ });

test("a photo is scaled, and reaches a phone that lost it at first, the big screen and the replay", async ({ guest, phone }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz" });
  await ada.press("Write them here");
  await ada.field("Kind: No. 1").selectOption({ label: "Number" });
  await ada.field("Question: No. 1").fill("How many dots?");
  await ada.field("Answer: No. 1").fill("7");
  const svg = { name: "dots.png", mimeType: "image/png", buffer: Buffer.from("<svg xmlns='http://www.w3.org/2000/svg'/>") };
  await ada.field("Picture: No. 1").setInputFiles(svg);
  await expect(ada.alert).toContainText("SVG pictures cannot be used");
  await expectPhotoToBeScaled(ada.page);
  await ada.field("Description, for those who cannot see it: No. 1").fill("Many dots");
  await ada.press("Use these questions");

  const ben = await phone("Ben");
  await ben.submitEntry("Join");
  await ben.join(code);
  const screen = await ada.openBigScreen();
  await ben.page.route("**/pictures/*", (route) => route.abort());
  await ada.press("Start game");
  await expect(screen.page.getByAltText("Many dots")).toBeVisible();
  await expect(ben.match).toContainText(/The picture did not load.*Many dots/);
  const frame = () => ben.match.locator(".picture").evaluate((it) => /** @type {HTMLElement} */ (it).offsetHeight);
  const heightWithout = await frame();
  await ben.page.unrouteAll();
  await expect(ben.page.getByAltText("Many dots")).toBeVisible();
  expect(await frame()).toBe(heightWithout);

  for (const player of [ada, ben]) {
    await player.field("Your answer").fill("7");
    await player.press("Answer");
  }
  await expect(ben.page.getByText(/A draw|win/).first()).toBeVisible();
  await ben.press("Leave room");
  await ben.page.reload();
  await ben.press("History");
  const fetched = ben.page.waitForResponse("**/pictures/*?match=*");
  await ben.page.getByRole("button", { name: /^Replay/ }).click();
  expect((await fetched).status()).toBe(200);
  await expect(ben.page.getByAltText("Many dots")).toBeVisible();
});
