import { expect, test } from "../fixtures/index.js";
import { tap } from "../fixtures/line.js";

test("a private room is unlisted, and its link leads into it", async ({ server, guest, visitor }) => {
  const [ada, cy] = [await guest("Ada"), await guest("Cy")];
  const code = await ada.createRoom({ game: "Quiz", unlisted: true });
  await expect(ada.field("Room link")).toHaveValue(new RegExp(`:${server.port}/r/${code}$`));
  await expect(ada.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(cy.region("Online")).toContainText("in a room");
  await expect(cy.rooms).toHaveCount(0);

  const ben = await visitor("Ben", `${server.url}r/${code}`);
  await expect(ben.heading("Ada's room")).toBeVisible();
  await expect(ben.page.getByRole("textbox")).toHaveCount(1);
  await ben.submitEntry("Join");
  await expect(ben.members).toContainText([/Ada/, /Ben/]);
  await expect(ada.notices).toContainText("Ben joined the room.");
  await ben.page.reload();
  await expect(ben.members).toContainText([/Ada/, /Ben/]);
});

test("a dead link says so, and leads to the first screen", async ({ server, visitor }) => {
  const ada = await visitor("Ada", `${server.url}r/BCDFGH`);
  await expect(ada.alert).toContainText("No room has that code");
  await expect(ada.page).toHaveURL(server.url);
  await ada.submitEntry("Join");
  await expect(ada.lobby).toBeVisible();
});

test("Back leaves a room, and Forward joins it again", async ({ server, room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz" });
  const address = ada.page.url();
  expect(address).toMatch(/\/r\/[A-Z]{6}$/);
  await ada.page.goBack();
  await expect(ada.lobby).toBeVisible();
  await expect(ada.page).toHaveURL(server.url);
  await expect(ben.members).toHaveText([/Ben/, "Free seat"]);
  await ada.page.goForward();
  await expect(ada.members).toHaveText([/Ben/, /Ada/]);
  await expect(ada.page).toHaveURL(address);
});

test("Back closes a form, and steps over one that is already closed", async ({ guest }) => {
  const ada = await guest("Ada");
  await ada.press("Create room");
  await ada.page.goBack();
  await expect(ada.lobby).toBeVisible();
  await ada.page.goForward();
  await ada.press("Create");

  await ada.press("Settings");
  await ada.page.goBack();
  await ada.press("Switch game");
  await ada.press("Cancel");
  await expect(ada.button("Start game")).toBeVisible();
  await ada.page.goBack();
  await expect(ada.lobby).toBeVisible();
});

test("Back asks before it gives up a match", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  await expect(ben.match).toBeVisible();
  await ben.page.goBack();
  await expect(ben.question).toContainText("You give up this match");
  await expect(ben.page).toHaveURL(ada.page.url());
  await ben.confirm("Leave room");
  await expect(ben.lobby).toBeVisible();
  await expect(ada.result).toContainText("Ada wins!");
});

test("a link is copied and followed on a non-secure origin", async ({ server, guest, visitor }) => {
  const ada = await guest("Ada", server.insecureUrl);
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  const link = `${server.insecureUrl}r/${await ada.createRoom({ game: "Duel" })}`;
  await ada.press("Copy link");
  await expect(ada.notices).toContainText("Link copied.");
  await ada.field("Message").press("ControlOrMeta+v");
  await expect(ada.field("Message")).toHaveValue(link);

  const ben = await visitor("Ben", link);
  await ben.submitEntry("Join");
  await expect(ben.match).toContainText("Your move");
  await expect(ada.field("Message")).toHaveValue(link);
});

test("a link names the server's address on its network, not loopback", async ({ server, visitor }) => {
  const ada = await visitor("Ada", "about:blank");
  const line = await tap(ada);
  line.edit = (message) => message.replace(/"lan_host":[^,]+/, '"lan_host":"192.0.2.7"');
  await ada.page.goto(server.url);
  await ada.submitEntry("Join");
  const code = await ada.createRoom();
  await expect(ada.field("Room link")).toHaveValue(`http://192.0.2.7:${server.port}/r/${code}`);
});

test("a link names the public URL, and says why it does not lead out of another room", async ({ server, guest }) => {
  await server.restart("--public-url", "https://games.example/");
  const [ada, ben] = [await guest("Ada"), await guest("Ben")];
  const [code, own] = [await ada.createRoom(), await ben.createRoom()];
  await expect(ada.field("Room link")).toHaveValue(`https://games.example/r/${code}`);
  await ben.page.goto(`${server.url}r/${code}`);
  await expect(ben.alert).toContainText("already in a room");
  await expect(ben.page).toHaveURL(`${server.url}r/${own}`);
});

test("an account signs in from a room's link", async ({ server, guest, visitor }) => {
  const code = await (await guest("Ada")).createRoom();
  const ben = await visitor("Ben", `${server.url}r/${code}`);
  await ben.submitEntry("Register", "open sesame");
  await expect(ben.members).toContainText([/Ada/, /Ben/]);
});
