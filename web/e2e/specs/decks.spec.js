// The decks of the games that come with the server.

import { expect, test } from "../fixtures/index.js";

test("a host pastes cards, corrects the header, uses them and goes back to the game's deck", async ({ phone }) => {
  const ada = await phone("Ada");
  await ada.submitEntry("Join");
  await ada.createRoom({ game: "Bluff" });
  const deck = ada.region("Your own deck");
  await ada.press("Paste text");
  await ada.field("Cards").fill("Latin: English\ncanis: a dog, or a hound\nfelis");
  await ada.press("Preview");
  await expect(ada.heading("2 cards")).toBeFocused();
  await expect(deck.getByRole("listitem")).toHaveText(/Line 3.*felis.*It has nothing for “Meaning”\./);
  await ada.field("The first row names the columns").click();
  await expect(deck.getByRole("cell")).toHaveText(["canis", "a dog, or a hound"]);

  await ada.press("Cancel");
  await expect(ada.field("Cards")).toHaveValue(/felis/);
  await ada.press("Preview");
  await ada.press("Use these cards");
  await expect(deck.getByRole("status")).toHaveText("Playing with your deck: 2 cards.");
  await ada.press("Use the game's deck");
  await expect(deck.getByRole("status")).toBeEmpty();
});

test.describe(() => {
  test.use({ locale: "de-DE" });

  test("the room's form proposes the deck in the host's language", async ({ visitor }) => {
    const ada = await visitor("Ada");
    await ada.field("Name").fill("Ada");
    await ada.press("Beitreten");
    await ada.press("Raum erstellen");
    await ada.field("Spiel").selectOption("sketch");
    await expect(ada.page.getByLabel(/^Sprache de/)).toHaveValue("de");
  });
});
