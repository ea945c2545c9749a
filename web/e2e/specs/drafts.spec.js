// What is typed and not yet sent outlasts a lost connection.

import { expect, test as base } from "../fixtures/index.js";
import { tap } from "../fixtures/line.js";

/** @typedef {import("../fixtures/index.js").Player} Player */
/** @typedef {{ ada: Player, drop: () => Promise<void> }} Tapped */

/** @type {import("@playwright/test").Fixtures<{ tapped: Tapped }, {}, import("../fixtures/index.js").Fixtures>} */
const fixtures = {
  tapped: async ({ server, visitor }, use) => {
    const ada = await visitor("Ada", "about:blank");
    const line = await tap(ada);
    await ada.page.goto(server.url);
    await ada.submitEntry("Join");
    const drop = async () => {
      line.down = true;
      await line.cut();
      await expect(ada.heading("Disconnected")).toBeVisible();
      line.down = false;
      await expect(ada.heading("Disconnected")).toBeHidden();
    };
    await use({ ada, drop });
  },
};
const test = base.extend(fixtures);

test("a drop keeps an answer and a chat line, and the next question starts empty", async ({ tapped, guest }) => {
  const { ada, drop } = tapped;
  const ben = await guest("Ben");
  await ben.join(await ada.createRoom({ game: "Quiz", options: { "Time to answer": 0, "Pause after each question": 0 } }));
  await ada.press("Start game");
  await ada.field("Your answer").fill("421");
  await ada.field("Message").fill("Is it in met");
  await drop();
  await expect(ada.field("Your answer")).toHaveValue("421");
  await expect(ada.field("Message")).toHaveValue("Is it in met");

  await ada.press("Grade now");
  await expect(ada.match).toContainText("Question 2");
  await expect(ada.field("Your answer")).toHaveValue("");
});

test("a drop keeps the room's form, and Cancel does not", async ({ tapped: { ada, drop } }) => {
  await ada.press("Create room");
  await ada.choose({ game: "Duel", seats: 5, startRule: "Any time" });
  await drop();
  await expect(ada.field("Game")).toHaveValue("duel");
  await expect(ada.field("Seats")).toHaveValue("5");
  await expect(ada.field("Start rule")).toHaveValue("any_time");
  await ada.press("Create");

  await ada.press("Settings");
  await ada.choose({ seats: 6 });
  await drop();
  await expect(ada.field("Seats")).toHaveValue("6");
  await ada.press("Cancel");
  await ada.press("Settings");
  await expect(ada.field("Seats")).toHaveValue("5");
});

test("a drop keeps a letter that is not yet placed", async ({ tapped: { ada, drop }, guest }) => {
  const ben = await guest("Ben");
  await ben.join(await ada.createRoom({ game: "Word grid" }));
  await ada.press("Start game");
  const tile = { name: /^Row 5, column 5\b/ };
  await ada.page.getByRole("gridcell", tile).click();
  await ada.press("Q");
  await drop();
  await ada.press("Place letter");
  await expect(ben.page.getByRole("gridcell", tile)).toHaveText("Q");
});
