import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import { expect, expectAccessible, test } from "../fixtures/index.js";

const LOCALES = path.join(import.meta.dirname, "../../../locales");

/**
 * A message of one line and no variables, as its translator wrote it.
 * @param {string} language
 * @param {string} id
 */
function said(language, id) {
  const folder = path.join(LOCALES, language);
  const source = readdirSync(folder).map((file) => readFileSync(path.join(folder, file), "utf8")).join("\n");
  const text = new RegExp(`^${id} = (.+)$`, "m").exec(source)?.[1];
  if (!text) throw new Error(`${language} has no ${id}`);
  return text;
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @returns {string[]} The languages that are asked for from now on.
 */
function downloads(context) {
  /** @type {string[]} */
  const languages = [];
  context.on("request", (request) => languages.push(...(/words-(.+)-\w+\.ftl$/.exec(request.url())?.slice(1) ?? [])));
  return languages;
}

const VISITORS = [
  { locale: "es-MX", language: "es", thousand: "5,000" },
  { locale: "de-DE", language: "de", thousand: "5.000" },
  { locale: "zh-TW", language: "zh-Hant", thousand: "5,000" },
  { locale: "it-CH", language: "en", thousand: /5['’]?000/ },
];

for (const { locale, language, thousand } of VISITORS) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets ${language} and no other, in refusals and numbers too`, async ({ context, visitor }) => {
      const [fetched, ada] = [downloads(context), await visitor("Ada")];
      /** @param {string} id */
      const t = (id) => said(language, id);
      await ada.press(t("join"));
      await expect(ada.alert).toHaveText(t("refusal-name-empty"));
      await expect(ada.page.locator("html")).toHaveAttribute("lang", language);
      await expectAccessible(ada);

      await ada.field(t("name")).fill("Ada");
      await ada.press(t("join"));
      await expect(ada.page.locator('li[data-game="quiz"]')).toContainText(thousand);
      await expectAccessible(ada);
      await ada.press(t("create-room"));
      await ada.press(t("create"));
      await expect(ada.button(t("leave-room"))).toBeVisible();
      await expectAccessible(ada);
      expect(new Set(fetched)).toEqual(new Set([language]));
    });
  });
}

test("a switch during a match loses nothing, and is remembered", async ({ context, room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  await expect(ada.button("Charge")).toBeVisible();
  await ada.field("Message").fill("Half a");
  await ada.field("Language").selectOption({ label: "Deutsch" });
  await expect(ada.button(said("de", "duel-charge"))).toBeVisible();
  await expect(ada.field(said("de", "chat-message"))).toHaveValue("Half a");
  await expect(ben.button("Charge")).toBeVisible();

  const fetched = downloads(context);
  await ada.page.reload();
  await expect(ada.field(said("de", "language-switch"))).toHaveValue("de");
  expect(new Set(fetched)).toEqual(new Set(["de"]));
});

test.describe("a language that does not arrive", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("leaves the page as it was, and can be chosen again", async ({ context, visitor }) => {
    await context.route(/words-de/, (route) => route.fulfill({ status: 502, body: "Bad gateway" }), { times: 1 });
    const ada = await visitor("Ada");
    await ada.field("Language").selectOption("de");
    await expect(ada.alert).toContainText("That language could not be loaded");
    await expect(ada.field("Language")).toHaveValue("en");
    await ada.field("Language").selectOption("de");
    await expect(ada.button(said("de", "join"))).toBeVisible();
    await expect(ada.alert).toBeHidden();
  });

  test("is asked for again if the page has no other", async ({ context, visitor }) => {
    await context.route(/words-en/, (route) => route.abort(), { times: 1 });
    await expect((await visitor("Ada")).button("Join")).toBeVisible();
  });
});
