import { expect, test } from "../fixtures/index.js";
import { tap } from "../fixtures/line.js";

test("after the server is killed mid-match, the same pages play again", async ({
  server,
  guest,
  visitor,
}) => {
  const [ada, ben] = [await visitor("Ada"), await guest("Ben")];
  await ada.submitEntry("Register", "open sesame");
  await ben.join(await ada.createRoom({ game: "Duel" }));
  await expect(ada.match).toBeVisible();
  let loads = 0;
  for (const { page } of [ada, ben]) page.on("load", () => loads++);

  await server.kill();
  for (const player of [ada, ben]) {
    await expect(player.heading("Disconnected")).toBeVisible({ timeout: 3_000 });
    await expect(player.match).toBeHidden();
  }
  await server.start();
  await expect(ben.lobby).toBeVisible();
  await ben.join(await ada.createRoom({ game: "Duel" }));
  await expect(ada.scores).toHaveText([/Ada/, /Ben/]);
  expect(loads).toBe(0);
});

test("a server that has gone silent is noticed", async ({ server, room, visitor }) => {
  // eslint-disable-next-line playwright/no-skipped-test -- Windows cannot pause a process.
  test.skip(process.platform === "win32");
  const players = await room(["Ada", "Ben"], { game: "Duel" });
  const cy = await visitor("Cy");
  await cy.field("Name").fill("Cy");
  await expect(await cy.open("Activity log")).toContainText("Connected.");

  server.freeze();
  const headings = [...players, cy].map((player) => player.heading("Disconnected"));
  await Promise.all(headings.map((heading) => expect(heading).toBeVisible({ timeout: 15_000 })));
  server.thaw();
  for (const player of players) await expect(player.match).toBeVisible();
  await expect(cy.field("Name")).toBeVisible();
  await expect(cy.field("Name")).toHaveValue("Cy");
});

test("a guest whose name was taken meanwhile is told", async ({ server, visitor, guest }) => {
  const ada = await visitor("Ada", "about:blank");
  const line = await tap(ada);
  await ada.page.goto(server.url);
  await ada.submitEntry("Join");
  await expect(ada.lobby).toBeVisible();
  line.down = true;
  await line.cut();
  await expect(ada.heading("Disconnected")).toBeVisible();

  await guest("Ada");
  line.down = false;
  await expect(ada.alert).toContainText("Ada is already online");
  await expect(ada.field("Name")).toBeVisible();
});

test("on the first screen, a closed socket costs no click", async ({ server, visitor }) => {
  const ada = await visitor("Ada", "about:blank");
  const line = await tap(ada);
  await ada.page.goto(server.url);
  const log = await ada.open("Activity log");
  await expect(log).toContainText("Connected.");

  line.cutAt = "credentials";
  await ada.submitEntry("Join");
  await expect(ada.lobby).toBeVisible();
  await expect(log.getByText("Connected.")).toHaveCount(2);
  await expect(log).not.toContainText("The connection is lost.");
});
