import { expect, test } from "../fixtures/index.js";

test("starting too early is refused, and everyone stays", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Word grid", seats: 3 });
  await ada.press("Start game");
  await expect(ada.alert).toContainText("2 of 3 seats are taken");
  await expect(ben.members).toHaveText([/Ada/, /Ben/, "Free seat"]);
  await expect(ben.button("Start game")).toBeHidden();

  await ada.press("Settings");
  await ada.choose({ startRule: "Any time" });
  await ada.press("Save");
  await ada.press("Start game");
  await expect(ben.match).toBeVisible();
  await expect(ada.alert).toHaveCount(0);
});

test("the form takes each game's defaults, and refuses what is out of range", async ({ guest }) => {
  const ada = await guest("Ada");
  await ada.press("Host Duel");
  await expect(ada.field("Seats")).toHaveValue("2");
  await expect(ada.field("Start rule")).toHaveValue("automatic");
  await ada.choose({ startRule: "When full" });
  await ada.choose({ game: "Quiz" });
  await expect(ada.field("Seats")).toHaveValue("50");
  await expect(ada.field("Start rule")).toHaveValue("any_time");

  await ada.choose({ seats: 1, options: { Questions: 3 } });
  await ada.press("Create");
  await expect(ada.alert).toContainText("2 to 5,000 seats");
  await ada.choose({ seats: 4 });
  await ada.press("Create");
  await expect(ada.region("Next match")).toContainText("Questions: 3");
});

test("the host switches game, and the new game is played", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", seats: 50 });
  await ada.press("Switch game");
  await ada.choose({ game: "Word grid" });
  await ada.press("Switch");
  await expect(ben.heading("Word grid")).toBeVisible();
  await expect(ben.region("At the table")).toContainText("2 of 2 seats");

  await ada.press("Start game");
  await expect(ben.match).toContainText("Waiting for Ada");
  await ada.press("Pass");
  await expect(ben.match).toContainText("Your move");
  await ben.press("Pass");
  await expect(ben.result).toContainText("A draw between Ada and Ben");

  await ada.press("Start game");
  await expect(ben.result).toBeHidden();
  await expect(ben.match).toContainText("Waiting for Ada");
});

test("when the host leaves, the longest present takes over", async ({ room }) => {
  const [ada, ben, cy] = await room(["Ada", "Ben", "Cy"], { game: "Quiz" });
  await ada.press("Leave room");
  await expect(ada.rooms).toHaveText([/Ben's room/]);
  await expect(cy.notices).toContainText("Ben is the host now.");
  await ben.press("Start game");
  await expect(cy.scores).toHaveText([/Ben/, /Cy/]);
});

test("the host hands over, and the new host removes a member", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz" });
  await ada.press("Make Ben the host");
  await expect(ada.button("Start game")).toBeHidden();
  await ben.press("Remove Ada");
  await expect(ada.lobby).toBeVisible();
  await expect(ada.notices).toContainText("Ben removed you from the room.");
});

test("a latecomer watches, and plays the next match", async ({ guest, room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", seats: 3, grace: "None" });
  await ada.press("Start game");
  await expect(ben.page.getByRole("timer")).toHaveText(/^(60|[1-5]\d)$/);
  const cy = await guest("Cy");
  await expect(await ben.open("Who is online")).toContainText("Cy");
  await ben.press("Close");
  await cy.press("Join");
  await expect(cy.match).toContainText("You are watching");
  await expect(cy.match).toContainText("Waiting for Ada and Ben");

  await ben.page.close();
  await expect(cy.result).toContainText("Ada wins!");
  await expect(cy.scores).toHaveText([/Ada/, /Ben.*left/]);
  await ada.press("Start game");
  await expect(cy.match).toContainText("Your move");
  await expect(cy.match).not.toContainText("You are watching");
});

test("the form's selects show their values, whichever way they were set", async ({ guest }) => {
  const ada = await guest("Ada");
  await ada.press("Create room");
  for (const [game, rule] of [["Duel", "automatic"], ["Word grid", "when_full"], ["Quiz", "any_time"]]) {
    await ada.choose({ startRule: "Automatic" });
    await ada.choose({ game });
    await expect(ada.field("Start rule")).toHaveValue(rule);
  }
  await ada.press("Create");
  await ada.press("Settings");
  await expect(ada.field("Start rule")).toHaveValue("any_time");
});
