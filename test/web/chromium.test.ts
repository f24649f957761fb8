import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findChromium } from "../browser/chromium.js";

const folder = mkdtempSync(join(tmpdir(), "roundkeeper-chromium-"));
const browser = join(folder, "chromium-browser");
writeFileSync(browser, "");
afterAll(() => rmSync(folder, { recursive: true }));

test("the browser is found on the path, or where CHROMIUM_PATH says", () => {
  expect(findChromium({ PATH: folder }, [])).toBe(browser);
  expect(findChromium({ CHROMIUM_PATH: browser }, [])).toBe(browser);
});

test("a missing browser is a failure only when it was named or required", () => {
  expect(findChromium({}, [])).toBeUndefined();
  expect(() => findChromium({ REQUIRE_BROWSER: "1" }, [])).toThrow("no Chromium was found");
  expect(() => findChromium({ CHROMIUM_PATH: join(folder, "typo") }, [])).toThrow("no such file");
});
