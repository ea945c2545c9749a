// What an uploaded game's page is told and can do: roles, the big screen, commands, pictures and words.

import { readFileSync } from "node:fs";

import { expectAccessible } from "../fixtures/index.js";
import { expect, frameOf, test } from "../fixtures/kit.js";
import { download, gamePage, pressInGame, start, upload } from "../fixtures/uploads.js";

/** Players hand in a note each, which a presenter can read and strike. */
const NOTES = {
  "manifest.json": JSON.stringify({
    format: 1, interface: 1, id: "notes", name: "Notes", description: "Hand in a note.", version: "1",
    min_players: 2, max_players: 4, big_screen: true, presenter_view: true, bot_levels: ["easy"], end_command: "end",
    options: [{ key: "seconds", label: "Time to write", kind: { seconds: { max: 900, default: 600 } } }],
    commands: [{ id: "skip", label: "Next" }, { id: "end", label: "End the match", ask: true }, { id: "strike", argument: true }],
  }),
  "rules.js": `export default {
    setup(game) { game.round = 0; },
    phases: { write: {
      seconds: (game) => game.options.seconds,
      begin(game) { game.round++; game.notes = game.players.map(() => null); },
      awaits: (game, me) => game.notes[me.seat] === null,
      moves: { write(game, me, note) { game.notes[me.seat] = note || refuse("Write something."); me.score++; } },
      bot: () => ({ write: "Beep" }),
      end: () => "write",
    } },
    commands: { strike(game, seat) { game.notes[seat] = null; } },
    view: (game) => game.round,
    presenter: (game) => game.notes,
  };`,
  "ui/words.json": JSON.stringify({
    es: { Notes: "Notas", "Hand in a note.": "Entrega una nota.", Next: "Siguiente", "Write something.": "Escribe algo." },
  }),
  "ui/index.html": `<title>Notes</title><style>input, button { min-height: 2rem }</style>
    <h1></h1><p role="status"></p><input aria-label="Note" />
    <button id="send">Send</button> <button id="strike">Strike</button> <button id="save">Picture</button>
    <script>
      const find = (selector) => document.querySelector(selector);
      parlor.onUpdate(({ view, role, isHost, presenter }) => {
        find("h1").textContent = "Round " + view;
        find("p").textContent = [role, isHost, JSON.stringify(presenter)].join(" ");
      });
      find("#send").onclick = () => parlor.move({ write: find("input").value });
      find("#strike").onclick = () => parlor.command("strike", 0);
      find("#save").onclick = () => document.createElement("canvas").toBlob((png) => parlor.savePicture(png, "../Note"));
    </script>`,
};

test("each reader's page gets its role, and the host's commands are buttons", async ({ author, visitor, phone, server }) => {
  author.write(NOTES);
  const ada = await visitor("Ada");
  await ada.submitEntry("Register", "open sesame");
  await upload(ada, author.folder, "Upload a folder");
  const code = await ada.createRoom({ game: "Notes", presenter: true });
  const ben = await phone("Ben", `${server.url}r/${code}`);
  const zoe = await phone("Zoë", `${server.url}r/${code}`);
  await zoe.field("Language").selectOption("es");
  await expect(zoe.page.getByText("Notas")).toBeVisible();
  await zoe.field("Idioma").selectOption("en");
  for (const player of [ben, zoe]) {
    await player.submitEntry("Join");
    await expect(player.button("Leave room")).toBeVisible();
  }
  await download(ada, ben, zoe);
  const screen = await ada.openBigScreen();
  await screen.page.setViewportSize({ width: 1600, height: 1000 });
  await start(ada);

  await gamePage(ben).getByLabel("Note").fill("Hush");
  await pressInGame(ben, "Send");
  await expect(gamePage(ada).getByRole("status")).toHaveText('presenter true ["Hush",null]');
  await expect(gamePage(ben).getByRole("status")).toHaveText("player false null");
  await expect(gamePage(screen).locator("html")).toHaveAttribute("data-role", "screen");
  expect(await screen.match.locator("iframe").boundingBox()).toEqual({ x: 0, y: 50, width: 1600, height: 900 });
  await pressInGame(ben, "Strike");
  await expect(ben.alert).toContainText("host");
  await pressInGame(ada, "Strike");
  await expect(gamePage(ada).getByRole("status")).toHaveText("presenter true [null,null]");

  const inBensPage = (/** @type {string} */ code) => gamePage(ben).locator("html").evaluate((_, it) => eval(it), code);
  const inApp = await ben.scores.locator(".avatar").evaluateAll((avatars) =>
    avatars.map((avatar) => getComputedStyle(avatar).getPropertyValue("--player") + avatar.dataset.initial),
  );
  expect(await inBensPage("parlor.state.players.map((it) => it.colour + it.initial)")).toEqual(inApp);
  await ada.press("Pause");
  await expect.poll(() => inBensPage("parlor.state.paused")).toBe(true);
  const left = await inBensPage("parlor.timeLeft()");
  expect(left.total).toBe(600_000);
  expect(left.ms).toBeLessThan(600_000);
  expect(await inBensPage("parlor.timeLeft()")).toEqual(left);
  await ada.button("Go on").press("Enter");

  expect(await inBensPage("parlor.savePicture(new Blob(['<script>']), 'a')")).toContain("not a PNG");
  await pressInGame(ben, "Picture");
  await expect(ben.dialog).toContainText("Note.png");
  expect(await inBensPage("parlor.savePicture(new Blob(), 'a')")).toContain("Wait a moment");
  await expectAccessible(ben);
  const saved = ben.page.waitForEvent("download");
  await ben.press("Save");
  expect((await saved).suggestedFilename()).toBe("Note.png");
  expect(readFileSync(await (await saved).path(), "latin1")).toMatch(/^.PNG/);

  await zoe.field("Language").selectOption("es");
  await expect(zoe.heading("Notas")).toBeVisible();
  await zoe.page.locator("iframe").contentFrame().getByRole("button", { name: "Send" }).press("Enter");
  await expect(zoe.alert).toHaveText("Escribe algo.");

  await expect(ben.button("Next")).toBeHidden();
  await ada.button("Next").dblclick({ delay: 80 });
  await expectAccessible(ada);
  await ada.button("End the match").press("Enter");
  await expect(ada.question).toContainText("with the points so far");
  await ada.confirm("End the match");
  await expect(screen.result).toContainText("Ben wins");
  await expect(gamePage(ben).getByRole("heading")).toHaveText("Round 2");
});

test("dev has a presenter, a big screen and bots", async ({ author, page }) => {
  author.write(NOTES);
  await page.goto(await author.dev());
  const presenter = frameOf(page, "Presenter");
  await expect(frameOf(page, "Big screen").getByRole("status")).toHaveText("screen false null");
  await page.getByLabel("Bots").fill("1");
  await page.getByRole("button", { name: "New match" }).click();
  await expect(presenter.getByRole("status")).toHaveText('presenter true [null,"Beep"]');
  await expect(frameOf(page, "Seat 0").getByRole("status")).toHaveText("player true null");

  await page.getByLabel("Language").selectOption("es");
  await frameOf(page, "Seat 0").getByRole("button", { name: "Send" }).press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Escribe algo.");
  await presenter.getByRole("button", { name: "Picture" }).press("Enter");
  await expect(page.getByRole("link", { name: "Save the picture" })).toBeVisible();
  await page.getByRole("button", { name: "Next" }).click();
  await expect(presenter.getByRole("heading")).toHaveText("Round 2");
});
