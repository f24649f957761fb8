import { findChromium } from "./chromium.js";

/** A global set-up. Its notice comes at the end of the run, beside the totals, where it is seen. */
export default function announceMissingBrowser() {
  if (findChromium()) return undefined;
  return () =>
    console.warn(
      "The browser tests were left out: no Chromium was found. Install it, or set CHROMIUM_PATH.\n",
    );
}
