import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  { ignores: ["test-results", "playwright-report"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { ...playwright.configs["flat/recommended"], files: ["specs/**"] },
];
