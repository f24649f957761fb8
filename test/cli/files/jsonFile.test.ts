import iconv from "iconv-lite";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { JsonFile } from "../../../cli/files/jsonFile.js";
import { MAX_FILE_BYTES } from "../../../cli/files/text.js";
import { scratchFolder } from "../../support/cli.js";

const folder = scratchFolder();
const path = join(folder, "a.json");
const read = (contents: string | Buffer) => (writeFileSync(path, contents), JsonFile.read(path));
const TEXT = '{\r\n  "name": "Café €",\r\n  "dice": [1, 2]\r\n}';

test.each([
  ["UTF-8 with a BOM", iconv.encode(TEXT, "utf8", { addBOM: true })],
  ["UTF-16LE with a BOM", iconv.encode(TEXT, "utf16le", { addBOM: true })],
  ["UTF-16BE with a BOM", iconv.encode(TEXT, "utf16be", { addBOM: true })],
  ["UTF-8", TEXT],
  ["Windows-1252", iconv.encode(TEXT, "windows1252")],
  ["comments and trailing commas", '// mine\n{"name": "Café €", /* rolled */ "dice": [1, 2,],}'],
])("%s reads like a clean file", (_, contents) => {
  expect(read(contents).data).toEqual({ name: "Café €", dice: [1, 2] });
});

test.each([
  ["", "a.json:1:1: the file is empty"],
  [
    '{\n "dice": [1, 2',
    "a.json:2:15: this is not JSON: close bracket expected at the end of the file, which may be cut off",
  ],
  ['{\n "name": "Caf', "a.json:2:10: this is not JSON: unexpected end of string"],
  ['{\n "a": 1\n "b": 2}', 'a.json:3:2: this is not JSON: comma expected at "\\"b\\""'],
  ['{"a": 1,\n "a": 2}', 'a.json:2:2: the field "a" is given twice'],
  ["{'a': 1}\n", `a.json:1:2: this is not JSON: invalid symbol at "'a'"`],
  ['{"a": 1} {"a": 2}', "a.json:1:10: this is not JSON: end of file expected"],
  ["[".repeat(100_000), "a.json:1:41: the file is nested more than 40 deep"],
  [iconv.encode(TEXT, "utf16le"), "UTF-16 without a byte order mark. Save it as UTF-8"],
  ["PK\x03\x04\x14\0\0\0", "this is not a text file"],
])("a broken file names the place and the cause: %#", (contents, message) => {
  expect(() => read(contents)).toThrow(message);
});

test("a Polish file in Windows-1250 keeps its letters", () => {
  expect(read(iconv.encode('["Łódź", "Kraków", "Wały położone nad rzeką"]', "windows1250")).data).toContain(
    "Łódź",
  );
});

test("every problem has its line and column, and a missing field points to its object", () => {
  const schema = z.object({ name: z.string(), dice: z.array(z.int().max(1)), rounds: z.int() });
  expect(() => read(TEXT).parse(schema)).toThrow(
    `${path}:1:1: rounds: is missing; it must be a number\n${path}:3:15: dice[1]: 2 must be at most 1`,
  );
});

test("a field named __proto__ is a field like any other", () => {
  expect(Object.keys(read('{"__proto__": {"admin": true}}').data as object)).toEqual(["__proto__"]);
});

test("a missing file, a folder and a file past the limit are named as such", () => {
  expect(() => JsonFile.read(join(folder, "none.json"))).toThrow("none.json: there is no such file");
  expect(() => JsonFile.read(folder)).toThrow("this is a folder, not a file");
  read("{}");
  truncateSync(path, MAX_FILE_BYTES + 1);
  expect(() => JsonFile.read(path)).toThrow("the limit is 20,000,000");
});
