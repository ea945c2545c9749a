// Each game is played by keyboard alone, and says aloud what happens.

import { expect, test } from "../fixtures/index.js";
import { keys, tabTo } from "../fixtures/keyboard.js";
import { gamePage } from "../fixtures/uploads.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

/** @type {(player: Player, name: string) => Promise<void>} */
const press = (player, name) => tabTo(player, player.button(name), "Enter");
/** @param {Player} player */
const narration = (player) => player.page.getByRole("log", { name: "Latest moves" });

test.use({ questions: "Legs of a spider?\n8\nDays of a week?\n7\n" });

test("from the first screen to the end of a match against a bot", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await tabTo(ada, ada.field("Name"), ..."Ada", "Enter");
  await expect(ada.lobby).toBeVisible();
  await press(ada, "Play now");
  await press(ada, "Word grid");
  await press(ada, "Pass");
  await expect(ada.result).toBeFocused();
});

test("the quiz", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz" });
  await press(ada, "Start game");
  await tabTo(ada, ada.field("Your answer"), "8", "Enter");
  await tabTo(ben, ben.field("Your answer"), "6", "Enter");
  await press(ada, "Next question");
  for (const player of [ada, ben]) {
    await expect(player.heading("Days of a week?")).toBeVisible();
    await tabTo(player, player.field("Your answer"), "7", "Enter");
  }
  await expect(ben.result).toContainText("Ada wins", { timeout: 20_000 });
});

test("the duel, where the focus stays on a move from round to round", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  const rounds = [
    ["Charge", "b"],
    ["Attack Ben", "c"],
    ["Charge", "a Ada"],
    ["Attack Ben", "c"],
    ["Charge", "b"],
    ["Attack Ben", "a Ada"],
  ];
  for (const [index, [button, command]] of rounds.entries()) {
    for (const player of [ada, ben]) await expect(player.heading(`Round ${index + 1}`)).toBeVisible();
    await press(ada, button);
    await expect(ada.button(button)).toBeDisabled();
    await expect(ada.button(button)).toBeFocused();
    await tabTo(ben, ben.field("Command"), ...command, "Enter");
  }
  await expect(narration(ben)).toContainText(/Ada attacked Ben\..*Ben took 1 damage and is out\./);
  await expect(ben.result).toContainText("Ada wins");
});

test("the word grid", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Word grid" });
  await press(ada, "Start game");
  await tabTo(ada, ada.page.getByRole("grid"), "ArrowDown", "Home", "PageUp", "x", "Backspace", "a", "Enter");
  await expect(narration(ben)).toHaveText("Ada placed A in row 1, column 1.");

  // The arrows start at the newest letter.
  await tabTo(ben, ben.page.getByRole("grid"), "ArrowRight", "ArrowRight", "t");
  await expect(ben.page.getByRole("gridcell", { selected: true })).toHaveAccessibleName("Row 1, column 2: T");
  await expect(ben.match.getByRole("heading")).toContainText("AT (across)");
  await keys(ben, "Tab", "Space", "Enter");
  await press(ada, "Accept AT");
  await expect(narration(ada)).toContainText("AT stands, and Ben gets 2 points.");

  // The button has gone, and has left the focus to the grid.
  await expect(ada.page.getByRole("grid")).toBeFocused();
  for (const player of [ada, ben]) await press(player, "Pass");
  await expect(ada.result).toContainText("Ben wins");
});

test("Four in a Row", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], {
    game: "Four in a Row",
    options: { "Draw lots for who starts": false },
  });
  await expect(ada.page.getByText("Ready when you are.")).toBeVisible();
  await press(ada, "Start game");
  for (const player of [ada, ben]) await tabTo(player, gamePage(player).getByRole("button", { name: "Column 1" }));

  for (const [turn, move] of [["4"], ["Enter"], ["4"], ["ArrowRight", "Space"], ["4"], ["2"], ["4"]].entries()) {
    const mover = [ada, ben][turn % 2];
    await expect(gamePage(mover).getByRole("status")).toHaveText("Your turn: pick a column.");
    await keys(mover, ...move);
  }
  await expect(gamePage(ben).getByRole("status")).toHaveText("Four in a row! Ada wins.");
  await expect(gamePage(ben).locator("[aria-live]")).toHaveText("Ada: column 4, row 4.");
  await expect(gamePage(ben).getByRole("row").last()).toHaveAccessibleName(/^Row 1 yellow yellow empty red/);
});
