import { readFileSync, statSync } from "node:fs";
import { detect } from "chardet";
import { InvalidArgumentError, Option } from "commander";
import iconv from "iconv-lite";
import { formatAmount, show } from "../../functions/src/core/index.js";
import { printable } from "../output/report.js";
import { UserError } from "../userError.js";
import { onFile } from "./fileErrors.js";

export const MAX_FILE_BYTES = 20_000_000;
/** The detector takes seconds for each megabyte. */
const SAMPLE_BYTES = 32_000;

let chosenEncoding: string | undefined;

export const encodingOption = (): Option =>
  new Option(
    "--encoding <name>",
    "the encoding of the files that are read, such as windows-1250 (default: detected)",
  ).argParser((name) => {
    if (!iconv.encodingExists(name))
      throw new InvalidArgumentError("Name one such as windows-1250 or utf-8.");
    return (chosenEncoding = name);
  });

export function readBytes(path: string): Buffer {
  const assertSmall = (size: number): void => {
    if (size <= MAX_FILE_BYTES) return;
    throw new UserError(
      `${path}: it has ${formatAmount(size)} bytes; the limit is ${formatAmount(MAX_FILE_BYTES)}.`,
    );
  };
  assertSmall(onFile(path, () => statSync(path).size));
  const bytes = onFile(path, () => readFileSync(path));
  // A pipe has no size until it has been read.
  assertSmall(bytes.length);
  return bytes;
}

/** A text file as editors and spreadsheets save it. A code page can only be guessed, so the guess is shown. */
export function readText(path: string): string {
  const bytes = readBytes(path);
  // Plain ASCII says nothing, so the sample starts near the first byte that is not.
  const start = Math.max(bytes.findIndex((byte) => byte > 127) - 1_000, 0);
  const encoding = chosenEncoding ?? detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? "utf8";
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\0")) {
    throw new UserError(
      `${path}: this is not a text file, or it is UTF-16 without a byte order mark. Save it as UTF-8 text.`,
    );
  }
  const word =
    /^utf/i.test(encoding) || chosenEncoding
      ? undefined
      : /[a-zA-Z]{0,20}\P{ASCII}[^\s,;"]{0,20}/u.exec(text)?.[0];
  if (word) {
    const advice = "If that is wrong, give --encoding, or save it as UTF-8";
    console.error(
      printable(`Note: ${path} is taken for ${encoding}, in which it has ${show(word)}. ${advice}.`),
    );
  }
  return text;
}
