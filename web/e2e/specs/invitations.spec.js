import { expect, test } from "../fixtures/index.js";

test("a host invites an idle player, who accepts in the dialog", async ({ guest }) => {
  const [ada, ben] = [await guest("Ada"), await guest("Ben")];
  await ada.createRoom({ game: "Word grid", seats: 3 });
  await ada.press("Invite Ben");
  await expect(ben.dialog).toHaveText(/Ada invites you.*Word grid.*3 seats/);
  await ben.press("Accept");
  await expect(ben.members).toHaveText([/Ada/, /Ben/, "Free seat"]);
  await expect(ada.notices).toContainText("Ben accepted the invitation.");
  await expect(ada.button("Invite Ben")).toBeHidden();
});

test("of several invited at once, one declines and one answers later", async ({ guest }) => {
  const [ada, ben, cy] = [await guest("Ada"), await guest("Ben"), await guest("Cy")];
  const di = await guest("Di");
  await ada.createRoom({ game: "Quiz" });
  await ada.field("Select Ben").check();
  await ada.field("Select Cy").check();
  await ada.press("Invite the 2 selected");

  await ben.press("Decline");
  await expect(ada.notices).toContainText("Ben declined the invitation.");
  await expect(await ben.open("Invitations")).toContainText("You have no invitations.");

  await cy.press("Later");
  await expect(cy.dialog).toBeHidden();
  await cy.open("Invitations (1)");
  await cy.press("Accept");
  await expect(ada.members).toHaveText([/Ada/, /Cy/, "48 free seats"]);
  await expect(di.dialog).toBeHidden();
});

test("a dialog takes no key meant for the chat, and Escape means Later", async ({ guest }) => {
  const [ada, ben, cy] = [await guest("Ada"), await guest("Ben"), await guest("Cy")];
  await cy.field("Message").fill("half a");
  for (const host of [ada, ben]) {
    await host.createRoom();
    await host.press("Invite Cy");
  }
  await expect(cy.page.getByText("Invitations (2)")).toBeVisible();
  await cy.page.keyboard.press("Space");
  for (const host of [ada, ben]) {
    await expect(cy.dialog).toContainText(host.name);
    await cy.page.keyboard.press("Escape");
  }
  await expect(cy.dialog).toBeHidden();
  await expect(cy.button("Invitations (2)")).toBeVisible();
  await expect(cy.field("Message")).toBeFocused();
  await expect(cy.field("Message")).toHaveValue("half a");
});

test("an invitation to a room that has closed says so", async ({ guest }) => {
  const [ada, ben] = [await guest("Ada"), await guest("Ben")];
  await ada.createRoom();
  await ada.press("Invite Ben");
  await ben.press("Later");
  await ada.press("Leave room");
  await ada.createRoom();

  await expect(await ben.open("Invitations (1)")).toContainText("closed");
  await ben.press("Accept");
  await expect(ben.alert).toHaveText("That room has closed.");
  await expect(ben.lobby).toBeVisible();
});

test("an invitation to a room that has filled says so", async ({ guest }) => {
  const [ada, ben, cy] = [await guest("Ada"), await guest("Ben"), await guest("Cy")];
  await ada.createRoom({ game: "Word grid" });
  await ada.press("Invite everyone listed");
  await cy.press("Accept");

  await expect(ben.dialog).toContainText("full");
  await ben.press("Accept");
  await expect(ben.alert).toHaveText("That room is full.");
  await expect(ben.lobby).toBeVisible();
});

test("a double click answers one invitation, and the others outlast a reload", async ({ guest }) => {
  const [ada, ben, cy, di] = [await guest("Ada"), await guest("Ben"), await guest("Cy"), await guest("Di")];
  for (const host of [ada, ben, cy]) {
    await host.createRoom();
    await host.press("Invite Di");
  }
  await ben.press("Leave room");
  await expect(di.page.getByText("Invitations (3)")).toBeVisible();
  await di.button("Decline").dblclick({ delay: 30 });
  await expect(di.dialog).toContainText(/Ben invites you.*closed/);
  await di.press("Accept");
  await expect(di.alert).toHaveText("That room has closed.");
  await expect(di.dialog).toBeHidden();

  await di.page.reload();
  await expect(await di.open("Invitations (1)")).toContainText("Cy invites you");
  await di.press("Accept");
  await expect(cy.members).toContainText([/Cy/, /Di/]);
});
