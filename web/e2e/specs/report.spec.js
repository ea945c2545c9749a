import { expect, expectAccessible, test } from "../fixtures/index.js";
import { UNTIMED, answer, giveQuestions, pick } from "../fixtures/quiz.js";
import { adjust, exportedRows, ownAnswers, reportRows } from "../fixtures/report.js";

const QUESTIONS = [
  { kind: "choice", text: "Capital of Peru?", choices: ["Lima", "Quito"], right: ["Lima"], explanation: "Quito is in Ecuador." },
  { text: "Skipped?", answer: "1" },
  { kind: "text", text: "Largest planet?", answer: "Jupiter", points: 2 },
];

test("the host reads the report, a player their own answers, and both find them again", async ({ guest, phone, visitor }) => {
  const host = await guest("Host");
  const code = await host.createRoom({ game: "Quiz", presenter: true, options: UNTIMED });
  const players = [await phone("Ada"), await phone("Ben"), await phone("Cy")];
  for (const player of players) {
    await player.submitEntry("Join");
    await player.join(code);
  }
  const [ada, ben, cy] = players;
  await giveQuestions(host, QUESTIONS);
  await host.press("Start game");
  await pick(ada, "Lima");
  await pick(ben, "Quito");
  await pick(cy, "Lima");
  await expect(host.button("Next question")).toBeEnabled();
  await cy.pressAndConfirm("Leave room");
  await host.press("Next question");
  await expect(host.match).toContainText("Skipped?");
  await host.press("Skip this question");
  await host.confirm("Skip it");
  await expect(ada.match).toContainText("Largest planet?");
  await expect(ben.match).toContainText("Largest planet?");
  await answer(ada, "jupiter");
  await answer(ben, "=<i>Mars</i>");
  await adjust(host, "Ben", 0.5, "Good try");
  await host.press("Show the result");

  await host.press("Open the report");
  await expect(reportRows(host, "Players")).toHaveText([
    /Ada.*2 of 2 right.*3 points/,
    /Ben.*0 of 2 right.*0.5 points/,
    /Cy.*1 of 1 right.*had earned 1.*left.*0 points/,
  ]);
  await expect(reportRows(host, "Questions")).toHaveText([
    /^1Capital of Peru.*67% right \(2 of 3\).*Commonest wrong answer: Quito/,
    /^3Largest planet.*50% right.*Commonest wrong answer: =<i>Mars<\/i>/,
  ]);
  await expect(reportRows(host, "Hardest questions")).toHaveText([/^3/, /^1/]);
  await expect(host.region("Points given or taken")).toContainText(/Ben.*Good try.*\+0.5/);
  await reportRows(host, "Players").first().click();
  await expect(host.region("Players")).toContainText("jupiter+2");
  await reportRows(host, "Questions").first().click();
  await expect(host.region("Questions")).toContainText(/Lima×2.*Ada.*Lima.*Ben.*Quito.*Cy.*Lima/);
  await expectAccessible(host);
  await host.page.reload();
  await expect(reportRows(host, "Players")).toHaveCount(3);
  await host.press("Close");

  await expect(ben.button("Open the report")).toBeHidden();
  await ben.press("Your answers");
  await expect(ownAnswers(ben)).toHaveText([/^1.*Quito.*Right answer: Lima.*Quito is in Ecuador/, /^3.*Mars.*Right answer: Jupiter/]);
  await expectAccessible(ben);
  await cy.press("History");
  await cy.press("Your answers");
  await expect(ownAnswers(cy)).toHaveText([/Lima\+1/]);

  await host.open("Host controls");
  await host.press("Manage Ben");
  await host.field("New name").fill("Bo");
  await host.press("Rename");
  await expect(ada.scores).toContainText(["Bo"]);
  await host.page.keyboard.press("Escape");
  await host.pressAndConfirm("Sign out");

  const returned = await visitor("Miss");
  await returned.submitEntry("Join");
  await returned.press("History");
  expect(await exportedRows(returned)).toEqual([
    "1,Ada,3,Lima,1,jupiter,2,,2,2,0,3",
    "2,Bo,0.5,Quito,0,'=<i>Mars</i>,0,,0,2,0.5,0.5",
    "3,Cy,0,Lima,1,,0,left,1,1,0,1",
  ]);
  await returned.page.getByRole("button", { name: /^Report: / }).click();
  await expect(reportRows(returned, "Players")).toHaveCount(3);
});

test("a player who becomes the host after the match is not offered its report", async ({ guest, phone }) => {
  const [ada, ben] = [await guest("Ada"), await phone("Ben")];
  await ben.submitEntry("Join");
  await ben.join(await ada.createRoom({ game: "Quiz" }));
  await ada.press("Start game");
  await ada.press("End the quiz");
  await ada.confirm("End it now");
  expect(await exportedRows(ada)).toHaveLength(2);

  const listed = ben.page.waitForResponse(/\/results$/);
  await ada.press("Leave room");
  await (await listed).finished();
  await expect(ben.region("Your own questions")).toBeVisible();
  await expect(ben.button("Your answers")).toBeVisible();
  await expect(ben.region("Report")).toBeHidden();
});
