// A teacher's own quiz, from the spreadsheet to the report.

import { addPicture, expectPicture, importFile, useSet } from "../fixtures/editor.js";
import { expect, test } from "../fixtures/index.js";
import { UNTIMED, answer, news, pick, sort, tick } from "../fixtures/quiz.js";
import { accept, expectScores, exportedRows, reportRows } from "../fixtures/report.js";
import { workbook } from "../fixtures/sheets.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

const SHEET = [
  ["Question", "Kind", "Option 1", "Option 2", "Option 3", "Correct answer", "Tolerance", "Points"],
  ["Which animal purrs?", "", "Dog", "Cat", "Hen", "Cat", "", ""],
  ["Which of them swim?", "Checkbox", "Cod", "Moth", "Eel", "1,3", "", 3],
  ["Which planet is the largest?", "", "", "", "", "Jupiter", "", 2],
  ["How many days has a year?", "", "", "", "", 365, 1, ""],
  ["Smallest first", "order", "Ant", "Cat", "Cow", "", "", ""],
  ["Again next week?", "poll", "Yes", "No", "", "", "", ""],
];

/** @type {(player: Player, given: string) => Promise<void>} */
const tickAndSend = (player, given) => tick(player, given.split(" · ")).then(() => player.press("Answer"));
/** @type {(player: Player, given: string) => Promise<void>} */
const sortAndSend = (player, given) => sort(player, given.split(" · ")).then(() => player.press("Answer"));

/** How each question is answered, and what Ada, Ben and Zoë give. */
const PLAYED = [
  { by: pick, given: ["Cat", "Cat", "Dog"] },
  { by: tickAndSend, given: ["Cod", "Cod · Eel", "Moth"] },
  { by: answer, given: ["jupiter!", "=Mars", "Jupitor"] },
  { by: answer, given: ["366", "364", "360"] },
  { by: sortAndSend, given: ["Ant · Cat · Cow", "Ant · Cat · Cow", "Cow · Cat · Ant"] },
  { by: pick, given: ["Yes", "Yes", "No"] },
];

/** What each of those is worth, by the sheet, with "Jupitor" accepted. */
const POINTS = { Ben: [1, 3, 0, 1, 1, 0], Ada: [1, 0, 2, 1, 1, 0], Zoë: [0, 0, 2, 0, 0, 0] };

test("a mixed spreadsheet gets a picture, is played by three phones and a big screen, marked, and reported", async ({ guest, phone }) => {
  const host = await guest("Teacher");
  const code = await host.createRoom({ game: "Quiz", presenter: true, options: UNTIMED });
  await importFile(host, "Friday.xlsx", workbook(SHEET));
  await expect(host.region("This set")).toContainText("6 questions");
  await addPicture(host, "No. 1", "A red blanket");
  await useSet(host);

  const screen = await host.openBigScreen();
  const phones = [await phone("Ada"), await phone("Ben"), await phone("Zoë")];
  for (const player of phones) {
    await player.submitEntry("Join");
    await player.join(code);
  }
  await host.press("Start game");
  for (const page of [screen, ...phones]) await expectPicture(page, "A red blanket");

  /** @param {number} index */
  const play = async (index) => {
    const { by, given } = PLAYED[index];
    for (const page of [screen, ...phones]) await expect(page.heading(String(SHEET[index + 1][0]))).toBeVisible();
    for (const [seat, player] of phones.entries()) await by(player, given[seat]);
  };
  await play(0);
  for (const index of [1, 2]) await host.press("Next question").then(() => play(index));
  await expect(news(phones[2])).toHaveText(/^Wrong/);
  await accept(host, "Jupitor");
  await expect(news(phones[2])).toHaveText(/^Right! \+2 points/);
  await expect(screen.match).toContainText("Jupitor");
  await expect(screen.match).not.toContainText("Mars");
  for (const index of [3, 4, 5]) await host.press("Next question").then(() => play(index));

  await expect(screen.page.getByText("Ben wins").first()).toBeVisible();
  await expectScores(phones[0], { Ben: 6, Ada: 5, Zoë: 2 });
  await host.press("Open the report");
  await expect(reportRows(host, "Players")).toHaveText([/Ben.*4 of 5 right.*6 points/, /Ada.*4 of 5 right.*5 points/, /Zoë.*1 of 5 right.*2 points/]);
  await expect(reportRows(host, "Hardest questions").first()).toHaveText(/Which of them swim.*33% right/);
  await host.press("Close");

  const rows = (await exportedRows(host)).map((row) => row.split(","));
  const pointsOf = (/** @type {string[]} */ row) => PLAYED.map((_, index) => Number(row[4 + 2 * index]));
  expect(rows.map((row) => [row[1], pointsOf(row)])).toEqual(Object.entries(POINTS));
  expect(rows.map((row) => [row[2], row[7]])).toEqual([["6", "'=Mars"], ["5", "jupiter!"], ["2", "Jupitor"]]);
});
