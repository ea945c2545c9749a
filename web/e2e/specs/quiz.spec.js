import { expect, test } from "../fixtures/index.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

const MARKUP = 'Is <img src=x onerror="alert(1)"> text?';

test.use({ questions: `How long is a marathon?\n42195 m\nHow cold?\n-0.2\n${MARKUP}\n1` });

/** The pause is the host's to skip, so that no test races a timer. */
const SLOW = { "Time to answer": 0, "Pause after each question": 600 };

/**
 * @param {Player} player
 * @param {string} guess
 */
async function answer(player, guess) {
  await player.field("Your answer").fill(guess);
  await player.press("Answer");
}

/** @param {Player} player */
function guesses(player) {
  return player.page.getByRole("list", { name: "Everyone’s guesses" }).getByRole("listitem");
}

test("a quiz is played to its end", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", options: SLOW });
  await ada.press("Start game");
  await expect(ben.match).toContainText("Question 1 of 3");

  await answer(ada, "far");
  await expect(ada.alert).toContainText("Answer with a number");
  await answer(ada, "42000");
  await expect(ada.match).toContainText("Locked in");
  await expect(ben.match).toContainText("1 of 2 have answered");
  await answer(ben, "999999999999");
  await expect(guesses(ben)).toHaveText([/Ada.*\+1.*42000.*195 under/, /Ben.*999999999999/]);
  await expect(ben.match).toContainText(/The right answer.*42195 m.*Ada was closest.*far off/);
  await expect(ben.button("Next question")).toBeHidden();

  await ada.press("Next question");
  await expect(ben.field("Your answer")).toBeFocused();
  await ben.page.keyboard.type("0,3");
  await ben.press("Plus or minus");
  await ben.page.keyboard.press("Enter");
  await answer(ada, "-0.1");
  await expect(ada.match).toContainText("Ada and Ben tie");

  await ada.press("Next question");
  await expect(ben.heading(MARKUP)).toBeVisible();
  await answer(ada, "1");
  await answer(ben, "2");
  await expect(ben.result).toContainText("Ada wins");
  await expect(ben.scores).toHaveText([/Ada.*2\.5$/, /Ben.*0\.5$/]);
  await expect(guesses(ben)).toHaveText([/Ada.*spot on/, /Ben.*1 over/]);
});

test("no frame holds the right answer or another's guess before the reveal", async ({ guest }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz", options: SLOW });
  let frames = "";
  ada.page.context().on("page", (page) => {
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => (frames += payload));
    });
  });
  const ben = await guest("Ben");
  await ben.join(code);
  await ada.press("Start game");
  await answer(ada, "31337.5");
  await expect(ben.match).toContainText("1 of 2 have answered");
  expect(frames).toContain("marathon");
  expect(frames).not.toMatch(/\b42195\b|31337\.5/);
});

test("with no pause, the reveal stays under the next question", async ({ room }) => {
  const options = { ...SLOW, "Pause after each question": 0 };
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", options });
  await ada.press("Start game");
  await answer(ada, "1");
  await answer(ben, "2");
  await expect(ben.match).toContainText(/How cold\?.*Previous question.*42195/);
  await expect(ben.field("Your answer")).toHaveValue("");
});

test("a question that nobody answers is graded when its time is up", async ({ room }) => {
  const options = { Questions: 1, "Time to answer": 1 };
  const [ada] = await room(["Ada", "Ben"], { game: "Quiz", options });
  await ada.press("Start game");
  await expect(ada.match).toContainText("Nobody answered");
  await expect(ada.result).toBeVisible();
});

test("those who close their tabs are out, and the last player wins", async ({ room }) => {
  const [ada, ben, cy] = await room(["Ada", "Ben", "Cy"], { game: "Quiz", grace: "None", options: SLOW });
  await ada.press("Start game");
  await answer(ada, "1");
  await answer(ben, "2");
  await expect(ada.match).toContainText("2 of 3 have answered");
  await cy.page.close();
  await expect(ada.match).toContainText("Ben was closest");

  await ada.press("Next question");
  await expect(ben.match).toContainText("How cold?");
  await ben.page.close();
  await expect(ada.result).toContainText("Ada wins");
  await expect(ada.match).toContainText("ended before this question was graded");
  await expect(ada.scores.filter({ hasText: "Ben" })).toHaveText(/0$/);
});
