// Every kind of question, as players and the big screen see it.

import { expect, expectAccessible, test } from "../fixtures/index.js";
import { keys, tabTo } from "../fixtures/keyboard.js";
import { tap } from "../fixtures/line.js";
import {
  UNTIMED, answer, bars, giveQuestions, leaders, lighthouse, news, orderRows, pick, sort, storePicture, tick,
} from "../fixtures/quiz.js";
import { accept, adjust } from "../fixtures/report.js";

/** @typedef {import("../fixtures/index.js").Player} Player */
/** @typedef {import("@playwright/test").Locator} Locator */

const MARKUP = "<img src=x onerror=alert(1)>";
const SIZES = ["Ant", "Cat", "Horse", "Whale"];

const CHOICE = { kind: "choice", text: "What is this?", choices: ["A mill", "A lighthouse", MARKUP], right: ["A lighthouse"] };
const TICKS = { kind: "choice", all: true, text: "Which swim?", choices: ["Cod", "Eel", "Moth"], right: ["Cod", "Eel"] };
const TEXT = { kind: "text", text: "Where is Reykjavík?", answer: "Iceland" };
const ORDER = { kind: "order", text: "Smallest first", choices: SIZES };
const NUMBER = { kind: "number", text: "How many bones?", answer: "206", tolerance: "5" };
const POLL = { kind: "poll", text: "Again?", choices: ["Gladly", "לא, תודה"] };

/**
 * Drags one row onto another with a finger.
 * @type {(player: Player, from: Locator, to: Locator) => Promise<void>}
 */
async function drag({ page }, from, to) {
  const touch = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove", row: Locator) => Promise<unknown>} */
  const at = async (type, row) => {
    const { x, y } = await row.evaluate((it) => it.getBoundingClientRect().toJSON());
    return touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 80, y: y + 25 }] });
  };
  await at("touchStart", from);
  await at("touchMove", to);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * Steps through a replay until something shows.
 * @type {(player: Player, wanted: Locator) => Promise<void>}
 */
async function stepTo(player, wanted) {
  await expect(async () => {
    if (!(await wanted.isVisible())) await player.press("Next step");
    await expect(wanted).toBeVisible({ timeout: 1500 });
  }).toPass({ intervals: [0] });
}

/** @type {(tile: Locator) => Promise<(string | null | undefined)[]>} */
function colourAndShape(tile) {
  return tile.evaluate((it) => [getComputedStyle(it).backgroundColor, it.querySelector("path")?.getAttribute("d")]);
}

test("every kind is played by touch and by keyboard, shown on the big screen, and replayed", async ({ guest, phone }) => {
  const host = await guest("Teacher");
  const code = await host.createRoom({ game: "Quiz", presenter: true, options: UNTIMED });
  const picture = { hash: await storePicture(host, await lighthouse(host)), description: "A striped tower" };
  await giveQuestions(host, [
    { ...TICKS, round: "At sea" },
    { ...CHOICE, round: "At sea", picture, points: 2, explanation: "It warns ships." },
    TEXT, ORDER, NUMBER, POLL,
  ]);
  const ada = await phone("Ada");
  await ada.submitEntry("Join");
  const ben = await guest("Ben");
  for (const player of [ada, ben]) await player.join(code);
  const screen = await host.openBigScreen();
  const fetchedAhead = ada.page.waitForResponse(`**/pictures/${picture.hash}`);
  await host.press("Start game");
  /** @type {(name: string) => Promise<string>} The digit that picks a choice. */
  const keyOf = async (name) => {
    const control = ben.match.getByRole("button", { name }).or(ben.match.getByRole("checkbox", { name }));
    await expect(control).toBeEnabled();
    return String(await control.getAttribute("aria-keyshortcuts"));
  };

  await test.step("ticks", async () => {
    await expect(screen.match).toContainText(/New round At sea.*Which swim\?.*Tick all that are right/);
    expect((await fetchedAhead).ok()).toBe(true);
    await ada.press("Answer");
    await expect(ada.alert).toBeVisible();
    await tick(ada, ["Cod"]);
    await expectAccessible(ada);
    await ada.press("Answer");
    await keys(ben, await keyOf("Eel"), await keyOf("Moth"), await keyOf("Moth"), await keyOf("Cod"), "Enter");
    await expect(news(ada)).toHaveText(/^Wrong No points/);
    await expect(news(ben)).toHaveText(/^Right! \+1 point.*1 of 2 got it right/);
    await host.press("Next question");
  });

  await test.step("a choice with a picture", async () => {
    await expect(ada.match).toContainText(/At sea.*Question 2 of 6.*2 points/);
    await expect(ada.match).not.toContainText("New round");
    for (const { match } of [ada, screen]) await expect(match.getByAltText("A striped tower")).toHaveJSProperty("naturalWidth", 800);
    const looks = [];
    for (const choice of CHOICE.choices) {
      await expect(ada.button(choice)).toBeInViewport({ ratio: 1 });
      const look = await colourAndShape(ada.button(choice));
      expect(await colourAndShape(screen.match.getByRole("listitem").filter({ hasText: choice }))).toEqual(look);
      looks.push(...look);
    }
    expect(new Set(looks).size).toBe(6);
    await ada.press("Enlarge the picture");
    await expect(ada.dialog.getByAltText("A striped tower")).toBeVisible();
    await ada.press("Back to the question");
    await expectAccessible(ada);
    await expectAccessible(screen);
    await pick(ada, "A lighthouse");
    await expect(news(ada)).toHaveText("Locked inA lighthouse");
    await keys(ben, await keyOf(MARKUP));
    await expect(news(ada)).toHaveText(/^Right! \+2 points.*The right answerA lighthouse.*It warns ships\.$/);
    expect((await bars(screen).allTextContents()).sort()).toEqual([`${MARKUP}1`, "A lighthouse1", "A mill0"]);
    await expect(bars(ada).filter({ has: ada.page.getByRole("img", { name: "right" }) })).toHaveText(["A lighthouseyou1"]);
    await expect(leaders(screen)).toHaveText([/Ada\+22$/, /Ben1$/]);
    await expectAccessible(ada);
    await expectAccessible(screen);
    await host.press("Next question");
  });

  await test.step("a text", async () => {
    await expect(ben.field("Your answer")).toBeFocused();
    await expect(ada.field("Your answer")).toHaveAttribute("autocorrect", "off");
    await answer(ada, " iceland!");
    await ben.page.keyboard.type(`${MARKUP}\n`);
    await expect(news(ben)).toContainText(`Wrong No pointsYou answered: ${MARKUP}`);
    await expect(screen.match).toContainText(/The host is checking the answers.*The right answerIceland/);
    await expect(bars(screen)).toHaveText([/^iceland!?1$/i]);
    expect(await screen.page.content()).not.toContain("onerror");
    await accept(host, MARKUP);
    await expect(news(ben)).toHaveText(/^Right! \+1 point/);
    await expect(bars(screen).filter({ hasText: MARKUP })).toHaveCount(1);
    await adjust(host, "Ben", -1, "<b>Cheek</b>");
    for (const { match } of [ada, screen]) await expect(match).toContainText("The host took 1 point from Ben: <b>Cheek</b>");
    await host.press("Next question");
  });

  await test.step("an order", async () => {
    await expect(orderRows(ada)).toHaveCount(4);
    const [first, ...rest] = await orderRows(ada).allTextContents();
    await drag(ada, orderRows(ada).first(), orderRows(ada).last());
    await expect(orderRows(ada)).toHaveText([...rest, first]);
    await expectAccessible(ada);
    await sort(ada, SIZES);
    await ada.press("Answer");
    await tabTo(ben, ben.button("Move Ant down"), "ArrowDown", "ArrowDown", "ArrowDown");
    await expect(orderRows(ben).last()).toHaveText("Ant");
    await expect(ben.button("Move Ant down")).toBeFocused();
    await tabTo(ben, ben.button("Answer"), "Enter");
    await expect(news(ada)).toHaveText(/^Right!/);
    await expect(news(ben)).toHaveText(/^Wrong/);
    await expect(bars(screen)).toHaveText([/^Ant1/, /^Cat/, /^Horse/, /^Whale1/]);
    await host.press("Next question");
  });

  await test.step("a number", async () => {
    await expect(ben.field("Your answer")).toBeFocused();
    await answer(ada, "212");
    // In one go, so that the press comes before the page has drawn what was typed.
    await ben.field("Your answer").evaluate((/** @type {HTMLInputElement} */ field) => {
      field.value = "300";
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      field.form?.requestSubmit();
    });
    await expect(news(ada)).toHaveText(/^Wrong.*206give or take 50 of 2 got it right/);
    await expect(screen.match).toContainText("0 of 2 got it right");
    await expect(screen.match).not.toContainText("closest");
    await host.press("Next question");
  });

  await test.step("a poll, and the replay", async () => {
    await pick(ada, "Gladly");
    await keys(ben, await keyOf("Gladly"));
    await expect(news(ada)).toHaveText(/^Your vote is in.*2 votes/);
    await expect(ada.scores).toHaveText([/Ada.*4$/, /Ben.*1$/]);

    await ada.press("Leave room");
    await ada.press("History");
    await ada.page.reload();
    await ada.press("History");
    await ada.press("Replay");
    await stepTo(ada, ada.heading(CHOICE.text));
    await expect(ada.match.getByRole("listitem")).toHaveCount(3);
    await expect(ada.match.getByAltText("A striped tower")).toHaveJSProperty("naturalWidth", 800);
    await stepTo(ada, ada.match.getByText("It warns ships."));
    await expect(bars(ada).filter({ hasText: "A lighthouse" })).toHaveText(/1$/);
  });
});

test("what is not sent outlasts a reload and a pause, and goes just before time is up", async ({ room }) => {
  const options = { ...UNTIMED, "Time to answer": 3 };
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", options });
  await giveQuestions(ada, [{ ...TICKS, seconds: 6 }, TEXT, ORDER, NUMBER, POLL]);
  await ada.press("Start game");
  await tick(ben, ["Cod", "Eel"]);
  await ada.press("Pause");
  await ben.page.reload();
  await expect(ben.match.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await ada.press("Go on");
  await expect(news(ben)).toHaveText(/^Right!/, { timeout: 15_000 });
  await expect(news(ada)).toHaveText(/^No answer/);

  await ada.press("Next question");
  await ben.field("Your answer").fill("Iceland");
  await ada.field("Your answer").fill("  ");
  await expect(news(ben)).toHaveText(/^Right!/);
  await expect(news(ada)).toHaveText(/^No answer/);

  await ada.press("Next question");
  await orderRows(ben).first().getByRole("button").last().click();
  await expect(news(ben)).toContainText("You answered:");
  await expect(news(ada)).toHaveText(/^No answer/);

  await ada.press("Next question");
  await ben.field("Your answer").fill("201");
  await ada.field("Your answer").fill("many");
  await expect(news(ben)).toHaveText(/^Right!/);
  await expect(news(ada)).toHaveText(/^No answer/);
  await expect(ada.alert).toBeHidden();
});

test("a second tap or key does not answer the next question, and a lost tap counts once", async ({ server, guest, visitor }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz", options: { ...UNTIMED, "Pause after each question": 0 } });
  await giveQuestions(ada, ["First?", "Second?", "Third?", "Fourth?"].map((text) => ({ ...POLL, text })));
  const ben = await visitor("Ben", "about:blank");
  const line = await tap(ben);
  await ben.page.goto(server.url);
  await ben.submitEntry("Join");
  await ben.join(code);
  await ada.press("Start game");
  await pick(ada, "Gladly");
  await expect(ben.match).toContainText("1 of 2 have answered");
  // In the page, so that the second press comes the moment that the next question does.
  await ben.page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (document.querySelector("#quiz-text")?.textContent !== "Second?") return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
      document.querySelector("[aria-keyshortcuts='2']")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await pick(ben, "Gladly");
  await pick(ada, "Gladly");
  await expect(ben.match).toContainText(/Second\?.*1 of 2 have answered/);
  await expect(ben.button("Gladly")).toBeEnabled();
  await ben.field("Message").press("1");
  expect(line.sent.filter((message) => message.includes('"pick"'))).toHaveLength(1);

  line.cutAt = '"pick"';
  await pick(ben, "Gladly");
  await expect(ada.heading("Third?")).toBeVisible();
});
