// The two tutorials as steps, so that a check can follow the very text that people read.
import { readFileSync } from "node:fs";

const BLOCK = /(?:^`(?<file>\S+)`:\n\n)?^```(?<language>\w+)\n(?<text>.*?)^```$/gms;

/**
 * Each block is a file to write (when a line before it names one), commands (`sh`), or lines of their output (`text`).
 * A `bash` block serves until it is stopped, so test/process/ownGame.test.ts runs those commands.
 * @type {{ file?: string, language: string, text: string }[]}
 */
export const tutorial = ["tutorial.md", "tutorial-hosted.md"]
  .flatMap((page) => [...readFileSync(new URL(`../docs/${page}`, import.meta.url), "utf8").matchAll(BLOCK)])
  .map(({ groups: { file, language = "", text = "" } = {} }) => ({ file, language, text }))
  .filter(({ language }) => language !== "bash");
