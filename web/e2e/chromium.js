// How the tests and the measuring tools start their browser.

import { existsSync } from "node:fs";
import path from "node:path";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The installed Chromium, so that Playwright need not download its own. */
function chromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((dir) => path.join(dir, name)));
  const found = process.env.CHROMIUM ?? candidates.find((file) => existsSync(file));
  if (!found) throw new Error("No Chromium on the PATH. Install it, or name it in $CHROMIUM.");
  return found;
}

export const launchOptions = {
  executablePath: chromium(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    // Each window would start a renderer for its address bar. This replaces Playwright's own
    // list, of which the tests need the rest.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup," +
      "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding",
    "--no-first-run",
    "--no-proxy-server",
    // A name on loopback that is not a secure origin, as a LAN address is not.
    "--host-resolver-rules=MAP parlor.test 127.0.0.1",
  ],
};
