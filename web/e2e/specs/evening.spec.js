import { champions, expectStandings, giveSet, lineUp, overLegs } from "../fixtures/evening.js";
import { expect, expectAccessible, test } from "../fixtures/index.js";
import { gamePage, next, pressInGame, send, stateOf } from "../fixtures/party.js";
import { UNTIMED, answer, giveQuestions } from "../fixtures/quiz.js";
import { downloaded } from "../fixtures/sheets.js";

/** @typedef {import("../fixtures/index.js").Player} Player */
/** @typedef {import("../fixtures/evening.js").Totals} Totals */

/** @param {Player} host */
async function start(host) {
  await expect(host.result).toBeHidden();
  await expect(host.page.getByText("Ready when you are.")).toBeVisible();
  await host.press("Start game");
}

const TEAMS = { Owls: ["Ada", "Ben"], "<b>Foxes": ["Cleo"] };

/**
 * Each question with its answer, and who gets it right. The Foxes win two rounds of the three.
 * @type {Record<string, [string, number, string[]][]>}
 */
const ROUNDS = {
  Animals: [["How many legs has a spider?", 8, ["Ada", "Ben"]], ["How many legs has an ant?", 6, ["Ada", "Ben"]]],
  Music: [["How many strings has a violin?", 4, ["Ada", "Cleo"]]],
  Time: [["How many hours has a day?", 24, ["Ben", "Cleo"]]],
};

/** @type {(host: Player, players: Player[], questions: (typeof ROUNDS)[string]) => Promise<void>} */
async function playQuestions(host, players, questions) {
  for (const [index, [text, right, knowers]] of questions.entries()) {
    if (index > 0) await host.press("Next question");
    for (const player of players) {
      await expect(player.match).toContainText(text);
      await answer(player, String(knowers.includes(player.name) ? right : 999));
    }
  }
}

test("a pub quiz of three rounds in teams adds up, through an adjustment and a killed server", async ({ guest, server }) => {
  const host = await guest("Host");
  const code = await host.createRoom({ game: "Quiz", presenter: true });
  const players = [await guest("Ada"), await guest("Ben"), await guest("Cleo")];
  const [ada, ben, cleo] = players;
  for (const player of players) await player.join(code);
  const screen = await host.openBigScreen();

  await host.press("Line-up");
  for (const [index, [title, questions]] of Object.entries(ROUNDS).entries()) {
    await lineUp(host, "Quiz", { ...UNTIMED, Scoring: "Every right answer" });
    await giveSet(host, index + 1, title, questions.map(([text, right]) => [text, right]));
  }
  await expectAccessible(host);
  await host.press("Done");

  await host.press("Teams");
  for (const number of [1, 2]) await host.field(`Name of team ${number}`).fill("Owls");
  await host.press("Turn teams on");
  await expect(host.alert).toContainText("Two teams are called “Owls”.");
  await host.field("Name of team 2").fill("<b>Foxes");
  await host.press("Turn teams on");
  for (const player of [ada, cleo]) await player.region("Teams").getByRole("button", { name: /^Owls/ }).click();
  await expect(cleo.region("Teams")).toContainText("You play for Owls.");
  await host.field("Team of Ben").selectOption({ label: "Owls" });
  await host.field("Team of Cleo").selectOption({ label: "<b>Foxes" });
  await expect(screen.region("Players").getByRole("listitem")).toHaveText([/Owls.*Ada and Ben/, /<b>Foxes.*Cleo/]);
  for (const viewer of [host, cleo]) await expectAccessible(viewer);
  await host.press("Done");

  /** @type {Totals} */
  const totals = { Owls: 0, "<b>Foxes": 0 };
  const playRound = async (/** @type {string} */ title) => {
    await host.press("Next: Quiz");
    await expect(host.region("Your own questions")).toContainText(title);
    await start(host);
    await playQuestions(host, players, ROUNDS[title]);
    for (const [team, members] of Object.entries(TEAMS)) {
      const right = ROUNDS[title].flatMap(([, , knowers]) => knowers).filter((name) => members.includes(name));
      totals[team] += right.length / members.length;
    }
    await expect(host.result).toBeVisible();
    await expectStandings(ben, totals);
  };
  await playRound("Animals");

  await host.press("Correct the standings");
  await host.press("Adjust: Owls");
  await host.field("Points").fill("0.5");
  await host.press("Take");
  await expect(host.dialog.getByRole("alert")).toContainText("Give a reason");
  await expectAccessible(host);
  await host.field("Reason, which everyone sees").fill("A phone under the table");
  await host.press("Take");
  totals.Owls -= 0.5;
  await expectStandings(host, totals);
  await expect(cleo.region("Standings")).toContainText("Owls: −0.5 in Quiz (A phone under the table)");
  await host.press("Done");
  await playRound("Music");

  await host.press("Correct the standings");
  await host.press("Strike: Match 2: Quiz");
  await expectStandings(ada, { Owls: 1.5, "<b>Foxes": 0 });
  await expectAccessible(host);
  await host.press("Restore: Match 2: Quiz");
  await expectStandings(ada, totals);
  await host.press("Done");

  // The page has nothing left to fetch.
  await expect(host.button("Open the report")).toBeVisible();
  await server.kill();
  await expect(host.heading("Disconnected")).toBeVisible();
  await server.start();
  await host.press("Resume");
  for (const viewer of [...players, screen]) await expectStandings(viewer, totals);
  await expect(screen.region("Up next")).toContainText("Time");
  await expect(screen.region("How to join")).toContainText(code);
  await expectAccessible(screen);
  await playRound("Time");

  await host.press("End the evening");
  expect(totals).toEqual({ Owls: 2.5, "<b>Foxes": 2 });
  for (const viewer of [host, cleo, screen]) await expect(champions(viewer)).toHaveText(["Owls"]);
  await expect(ada.region("Champion of the evening")).toContainText("Your team has won the evening!");
  await expect(cleo.button(`CSV: Evening ${code}`)).toBeHidden();
  for (const viewer of [host, screen]) await expectAccessible(viewer);
  const csv = (await downloaded(host, `CSV: Evening ${code}`)).toString();
  expect(csv).toMatch(/^1,Owls,2\.5\b.*\r\n2,<b>Foxes,2\b/m);
  expect((await downloaded(host, `Excel: Evening ${code}`)).toString()).toMatch(/^PK.*xl\/worksheets/s);

  // With no match left to count, there is nobody to crown.
  await host.press("Correct the standings");
  for (const number of [1, 2, 3]) await host.press(`Strike: Match ${number}: Quiz`);
  for (const viewer of [cleo, screen]) await expect(viewer.page.getByText(/^Champions? of the evening/)).toBeHidden();
});

/**
 * The winner stacks four discs in the first column, and the loser spreads theirs over two others.
 * @type {(winner: Player, loser: Player) => Promise<void>}
 */
async function playFour(winner, loser) {
  const status = (/** @type {Player} */ player) => gamePage(player).getByRole("status");
  await expect(status(winner)).toHaveText(new RegExp(`^Your turn|^${loser.name} is thinking`));
  const starts = (await status(winner).innerText()).startsWith("Your turn");
  /** @type {[Player, number][]} */
  const moves = [2, 2, 3, 3].flatMap((column) => [[loser, column], [winner, 1]]);
  for (const [player, column] of moves.slice(starts ? 1 : 0)) {
    await expect(status(player)).toHaveText(/^Your turn/);
    await pressInGame(player, `Column ${column}`);
  }
}

test("six friends play a quiz, a party game and a knock-out to a champion", async ({ room }) => {
  test.slow();
  // In Four in a Row, each beats all who come before them.
  const names = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"];
  const friends = await room(names, { game: "Quiz", startRule: "Any time", options: UNTIMED });
  const [host, ben] = friends;
  const screen = await host.openBigScreen();
  await giveQuestions(host, [{ text: "How many keys has a piano?", answer: "88" }]);
  await host.press("Line-up");
  await lineUp(host, "Four in a Row", { "Taking turns": "Knock-out" });
  await lineUp(host, "Bluff", { "Words": 1, "Time to write": 600, "Time to vote": 600 });
  await host.press("Move up: 2. Bluff");
  await host.press("Deck: 1. Bluff");
  await host.press("Paste text");
  await host.page.getByRole("textbox").fill("Blorf\ta ladder for hens");
  await host.press("Preview");
  await host.press("Use these cards");
  await host.press("Done");
  await expect(host.page.getByText("1 card of your own")).toBeVisible();
  await host.press("Done");
  await expect(ben.region("Up next").getByRole("listitem")).toHaveText([/Bluff/, /Four in a Row/]);

  await start(host);
  for (const player of friends) await answer(player, player === ben ? "88" : "1");
  const quiz = { Ada: 0, Ben: 1, Cleo: 0, Dev: 0, Eli: 0, Fay: 0 };
  await expectStandings(ben, quiz);

  await host.press("Next: Bluff");
  await start(host);
  const lies = ["a woolly hat", "to sneeze twice", "a small bell", "wet sand", "an old coin", "a loud yawn"];
  for (const [seat, player] of friends.entries()) await send(player, lies[seat]);
  // The truth gives 2, and each player fooled gives 1.
  const picks = [lies[2], "a ladder for hens", lies[0], lies[2], "a ladder for hens", lies[4]];
  for (const [seat, player] of friends.entries()) await pressInGame(player, picks[seat]);
  const bluff = { Ada: 1, Ben: 2, Cleo: 2, Dev: 0, Eli: 3, Fay: 0 };
  await expect(gamePage(host).getByRole("status")).toContainText("Picked by");
  while ((await stateOf(host)).winners === null) await next(host);
  await expectStandings(ben, overLegs([quiz, bluff]));

  await host.press("Next: Four in a Row");
  const upNext = host.region("Taking turns").getByRole("status");
  await expect(screen.region("Knock-out").getByRole("listitem")).toHaveCount(7);
  await expect(host.page.getByText("Ready when you are.")).toBeVisible();
  for (const viewer of [host, screen]) await expectAccessible(viewer);
  // A bye is a win, so whoever goes out has won every round before.
  /** @type {Totals} */
  const knockOut = { Fay: 3 };
  let button = "Start game";
  for (const round of [0, 0, 1, 1, 2]) {
    await expect(upNext).toContainText(["Quarter-final", "Semi-final", "Final"][round]);
    const pair = await upNext.locator(".next-heat").innerText();
    const [loser, winner] = friends.filter(({ name }) => pair.includes(name));
    const watcher = friends.filter(({ name }) => !pair.includes(name))[1];
    await expect(winner.region("Taking turns")).toContainText("You play next.");
    await expect(watcher.region("Taking turns")).toContainText("You watch this one.");
    await host.press(button);
    await expect(watcher.match).toContainText("You are watching this heat.");
    await playFour(winner, loser);
    for (const viewer of [watcher, host]) await expect(viewer.result).toContainText(`${winner.name} wins!`);
    await expect(upNext).not.toContainText(pair);
    knockOut[loser.name] = round;
    button = "Start the next heat";
  }
  await expect(upNext).toHaveText("Fay wins the knock-out!");

  const totals = overLegs([quiz, bluff, knockOut]);
  await expectStandings(ben, totals);
  await host.press("End the evening");
  const best = names.filter((name) => totals[name] === Math.max(...Object.values(totals)));
  for (const viewer of [ben, screen]) {
    await expect.poll(async () => (await champions(viewer).allTextContents()).sort()).toEqual(best);
  }
  await expectAccessible(ben);
});
