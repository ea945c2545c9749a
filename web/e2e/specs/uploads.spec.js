import {
  SHORT_MATCH, download, expect, gamePage, pack, pressFatally, prompt, shelved, start, take, test, upload,
} from "../fixtures/uploads.js";

test("a game is uploaded, played, updated during a match and rated, and survives a restart", async ({
  author, member, guest, server,
}) => {
  const [ada, ben, cy] = [await member("Ada"), await member("Ben"), await guest("Cy")];
  await upload(ada, await pack(author));
  await expect(shelved(ben)).toContainText(/Last Stone.*by Ada.*2.*players.*version 1\.0.*Not rated yet/);

  const code = await ben.createRoom({ game: "Quiz" });
  await cy.join(code);
  await ben.press("Switch game");
  await ben.choose(SHORT_MATCH);
  await ben.press("Switch");
  await expect(prompt(cy)).toContainText(/Last Stone.*version 1\.0.*\d KiB/);
  await download(ben);
  await expect(ben.members).toContainText([/Ben.*ready/, /Cy.*no game yet/]);
  await ben.press("Start game");
  await expect(ben.alert).toHaveText("Cy has not downloaded the game yet.");
  await download(cy);
  await start(ben);
  await take(ben, 1);

  author.edit("manifest.json", '"1.0"', '"2.0"');
  author.edit("ui/index.html", "<p ", "<h1>Second edition</h1><p ");
  await upload(ada, await pack(author), "New version");
  await expect(cy.notices).toContainText("The next match uses version 2.0");
  await expect(prompt(cy)).toBeHidden();
  await take(cy, 3);
  await expect(ben.result).toContainText("Cy wins");
  await expect(gamePage(ben).getByRole("img")).toHaveAccessibleName("Stones left: 0");
  await expect(gamePage(ben).getByRole("heading")).toHaveCount(0);

  await ben.press("Rate this game");
  await ben.field("4 stars").check();
  await ben.field("Comment (optional)").fill("<b>Tense</b>");
  await ben.press("Send review");
  await expect(shelved(ada)).toContainText("4 of 5 (1)");
  await ben.field("5 stars").check();
  await ben.press("Change review");
  await expect(ben.page.getByRole("complementary").getByRole("listitem")).toContainText("5 stars");
  await ben.press("Close");

  await expect(prompt(ben)).toContainText("version 2.0");
  await download(ben, cy);
  await start(ben);
  await expect(gamePage(cy).getByRole("heading")).toHaveText("Second edition");

  await server.kill();
  await server.start();
  const dee = await guest("Dee");
  await expect(shelved(dee)).toContainText(/version 2\.0.*5 of 5 \(1\)/);
  await expect(await dee.open("Details of Last Stone")).toContainText("<b>Tense</b>");
  await dee.press("Close");
  await expect((await dee.open("Stored games")).getByRole("listitem")).toHaveText([/version 2\.0/]);
});

// The browser itself reports a refused upload.
test.use({ expectedErrors: /status of 400/ });

test("a file that is no game is refused, and the game stays as it was", async ({ author, member }) => {
  const ada = await member("Ada");
  await upload(ada, await pack(author));
  await ada.open("My games");
  /** @param {Buffer} buffer */
  const send = (buffer) =>
    ada.field("New version").setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  let posts = 0;
  ada.page.on("request", (request) => (posts += Number(request.method() === "POST")));

  await send(Buffer.alloc(10 * 2 ** 20 + 1));
  await expect(ada.alert).toContainText("10 MiB");
  await send(Buffer.from("a letter"));
  await expect(ada.alert).toContainText("not a zip");
  expect(posts).toBe(1);
  await expect(shelved(ada)).toContainText("version 1.0");
});

test("an author describes a game in plain text, and removes it", async ({ author, member, guest }) => {
  const [ada, ben] = [await member("Ada"), await guest("Ben")];
  await expect(await ben.open("My games")).toContainText("takes an account");
  await upload(ada, await pack(author));

  const html = '<img src="x" onerror="alert(1)"> & <b>more</b>';
  await ada.open("My games");
  await ada.press("Edit description");
  await ada.field("Description").fill(html);
  await ada.press("Save");
  await expect(shelved(ben)).toContainText(html);

  await ada.press("Remove");
  await ada.press("Remove for good");
  await expect(shelved(ben)).toHaveCount(0);
});

test("a crash ends the match with a message, and the author sees the error", async ({ author, table }) => {
  // Late enough in a match to get past the server's trial.
  author.edit("rules.ts", "  stones -= count;", "  if (turn == 2 && count == 3) unreachable();\n  stones -= count;");
  await author.compileRules();
  const [ada, ben] = await table();
  await take(ada, 1);
  await pressFatally(ben, "Take 3");
  for (const player of [ada, ben]) {
    await expect(player.alert).toHaveText("Last Stone crashed, so the match has ended.");
    await expect(player.members).toHaveCount(2);
  }
  await ada.press("Leave room");
  await expect(await ada.open("My games")).toContainText(/Version 1\.0 crashed.*unreachable/);
});
