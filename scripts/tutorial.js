// docs/tutorial.md as steps, so that a check can follow the very text that people read.
import { readFileSync } from "node:fs";

const BLOCK = /(?:^`(?<file>\S+)`:\n\n)?^```(?<language>\w+)\n(?<text>.*?)^```$/gms;

/**
 * Each block is a file to write (when a line before it names one), commands (`sh`), or lines of their output (`text`).
 * @type {{ file?: string, language: string, text: string }[]}
 */
export const tutorial = [
  ...readFileSync(new URL("../docs/tutorial.md", import.meta.url), "utf8").matchAll(BLOCK),
].map(({ groups: { file, language = "", text = "" } = {} }) => ({ file, language, text }));
