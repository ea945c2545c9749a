import { expect, expectAccessible, test } from "../fixtures/index.js";

const PASSWORD = "open sesame";

test("an account survives a restart", async ({ server, visitor }) => {
  const ada = await visitor("Ada");
  await ada.submitEntry("Register", PASSWORD);
  await ada.press("Sign out");
  await expect(ada.field("Name")).toBeVisible();
  await ada.page.close();
  await server.kill();
  await server.start();

  const again = await visitor("ADA");
  await again.submitEntry("Sign in", PASSWORD);
  await expect(again.region("Online").getByRole("listitem")).toHaveText([/^Ada/]);
});

test("a taken name, an unknown account and a wrong password differ", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await ada.submitEntry("Sign in", PASSWORD);
  await expect(ada.alert).toContainText("No such account");
  await ada.submitEntry("Register", PASSWORD);
  await ada.press("Sign out");

  await ada.submitEntry("Register", "another one");
  await expect(ada.alert).toContainText("Name taken");
  await ada.submitEntry("Sign in", "another one");
  await expect(ada.alert).toHaveText("Wrong password.");
  await ada.submitEntry("Join");
  await expect(ada.alert).toContainText("is registered");
});

test("the page checks a name and a password before sending them", async ({ visitor }) => {
  const ada = await visitor("Ada");
  const log = await ada.open("Activity log");
  await log.getByLabel("Show every message").check();
  await ada.press("Join");
  await expect(ada.alert).toHaveText("Type a name first.");
  await ada.submitEntry("Register", "short");
  await expect(ada.alert).toContainText("A password has 6 to");
  await ada.press("Go on without an account");
  await ada.field("Name").fill("Ada_Lovelace");
  await ada.press("Join");
  await expect(ada.alert).toContainText("A name has letters and digits");
  await expect(log).not.toContainText("credentials");

  await ada.field("Name").fill(` ${"e\u0301".repeat(20)} `);
  await ada.field("Name").press("Enter");
  await expect(ada.region("Online")).toContainText("\u00e9".repeat(20));
});

test("Continue here signs the other tab out, and it stays out", async ({ visitor }) => {
  const first = await visitor("Ada");
  await first.submitEntry("Register", PASSWORD);
  await expect(first.lobby).toBeVisible();
  const second = await visitor("Ada");
  await second.submitEntry("Sign in", PASSWORD);
  await expect(second.alert).toContainText("already signed in");
  await second.press("Continue here");

  await expect(second.lobby).toBeVisible();
  await expect(first.alert).toContainText("continued in another tab");
  await first.page.reload();
  await expect(first.field("Name")).toBeVisible();
  await expect(first.alert).toHaveCount(0);
});

test("two tabs are two players, and each is itself after a reload", async ({ guest, visitor }) => {
  const ada = await guest("Ada");
  const ben = await visitor("Ben");
  await ben.submitEntry("Register", PASSWORD);
  await expect(ada.notices).toHaveText("Ben entered the lobby.");
  await expect(ben.notices).toBeEmpty();

  for (const player of [ada, ben, ben]) {
    await player.page.reload();
    await expect(player.page.getByRole("banner")).toContainText(player.name);
    await expect(player.region("Online").getByRole("listitem")).toHaveCount(2);
  }
  await ben.page.close();
  await expect(ada.notices).toContainText("Ben left.");
  await expect(ada.region("Online")).toContainText("Nobody else is here.");
});

test("the first screen shows its server and leads to another", async ({ server, visitor }) => {
  const ada = await visitor("Ada");
  await ada.page.getByText(`Server: 127.0.0.1:${server.port}`).click();
  await ada.field("Server address").fill("javascript://%0aalert(1)");
  await ada.press("Go");
  await expect(ada.alert).toContainText("not a server's address");
  await ada.field("Server address").fill(`parlor.test:${server.port}`);
  await ada.press("Go");
  await expect(ada.page).toHaveURL(server.insecureUrl);
});

test("the theme follows the device until it is switched", async ({ visitor }) => {
  const ada = await visitor("Ada");
  const root = ada.page.locator("html");
  await expect(root).toHaveAttribute("data-theme", "light");
  await ada.page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  await ada.press("Light or dark");
  await ada.page.reload();
  await expect(root).toHaveAttribute("data-theme", "light");
});

test("the password field says so where the connection is not encrypted", async ({ server, visitor }) => {
  const overTheNetwork = await visitor("Ada", server.insecureUrl);
  await overTheNetwork.press("Sign in");
  await expectAccessible(overTheNetwork);
  await expect(overTheNetwork.page.getByRole("note")).toContainText("not encrypted");
  const local = await visitor("Ben");
  await local.press("Register");
  await expect(local.field("Password")).toBeVisible();
  await expect(local.page.getByRole("note")).toHaveCount(0);
});
