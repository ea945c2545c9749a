import { gather, pupils } from "../fixtures/crowd.js";
import { expect, test } from "../fixtures/index.js";

test("a crowded lobby shows one's own row, pages and a search", async ({ guest, visitor }) => {
  await gather((await visitor("Crowd")).page, pupils(203));
  const ada = await guest("Ada");
  const online = ada.region("Online");
  await expect(online).toContainText("1 to 200 of 204");
  await expect(online.getByRole("listitem").first()).toContainText("Ada");
  // Her own row, and a page that is drawn in steps.
  await expect(online.getByRole("listitem")).toHaveCount(201);
  await online.getByText("Pupil200", { exact: true }).scrollIntoViewIfNeeded();
  await expect(online.getByText("Pupil200", { exact: true })).toBeInViewport();
  await ada.press("Next page");
  await expect(online.getByRole("listitem")).toHaveText([/Ada/, /Pupil201/, /Pupil202/, /Pupil203/]);
  await ada.field("Find a player").fill("pupil77");
  await expect(online.getByRole("listitem")).toHaveText([/Ada/, /Pupil77/]);
});

test("a crowded room and its scores show one's own row and pages", async ({ guest, visitor }) => {
  const [ada, ben] = [await guest("Ada"), await guest("Ben")];
  const code = await ada.createRoom({ game: "Quiz", seats: 53 });
  await gather((await visitor("Crowd")).page, pupils(51), [{ lobby: { join_room: { code } } }]);
  await ben.join(code);
  await expect(ben.region("At the table")).toContainText("1 to 50 of 53");
  await expect(ben.members.first()).toContainText("Ben");
  await ben.press("Next page");
  await expect(ben.members).toHaveText([/Pupil50/, /Pupil51/, /Ben/]);

  await ada.press("Start game");
  await expect(ben.match).toContainText("Your move");
  await expect(ben.scores).toHaveText([/Ada/, /Pupil1/, /Pupil2/, /Pupil3/, /Pupil4/, /Ben/]);
  await ben.page.getByText("All scores").click();
  await expect(ben.scores).toHaveCount(6 + 50);
  await ben.press("Next page");
  await expect(ben.scores).toHaveCount(6 + 3);
  await expect(ben.scores.nth(6)).toContainText("Pupil50");
});
