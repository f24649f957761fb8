// `node web/catalogue.js nl` brings a language's catalogue up to date with the source. It adds each new text with
// an empty translation, and drops those that the app no longer has. A new code starts a new language.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The app, and the reports that it shares with the commands. */
const FOLDERS = ["web/src", "reports"];

/** @type {(node: ts.Node) => string[]} */
function textsIn(node) {
  const [first] = ts.isCallExpression(node) && node.expression.getText() === "t" ? node.arguments : [];
  if (first && !ts.isStringLiteralLike(first)) {
    throw new Error(`${node.getSourceFile().fileName}: t() takes a literal, not ${first.getText()}`);
  }
  const isKnown = ts.isCallExpression(node) && node.expression.getText() === "knowPhrases";
  const phrases = isKnown ? node.arguments.filter(ts.isStringLiteralLike) : [];
  const texts = [...(first ? [first] : []), ...phrases].map(({ text }) => text);
  node.forEachChild((child) => void texts.push(...textsIn(child)));
  return texts;
}

/** @type {(path: string) => ts.SourceFile} */
const parsed = (path) =>
  ts.createSourceFile(path, readFileSync(join(ROOT, path), "utf8"), ts.ScriptTarget.Latest, true);

const sourcePaths = () =>
  FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
  )
    .filter((path) => /\.tsx?$/.test(path))
    .sort();

/** The English texts, in the order of the source. */
export const collectTexts = () => [...new Set(sourcePaths().map(parsed).flatMap(textsIn))];

/** The texts of the modules that load with the app, and not when a screen asks for them. */
function firstTexts() {
  const byImport = new Map(sourcePaths().map((path) => [path.replace(/\.tsx?$/, ".js"), path]));
  const paths = new Set([join("web", "src", "main.tsx")]);
  const texts = [];
  for (const path of paths) {
    const source = parsed(path);
    texts.push(...textsIn(source));
    for (const { moduleSpecifier } of source.statements) {
      const imported = moduleSpecifier && byImport.get(join(dirname(path), moduleSpecifier.text));
      if (imported) paths.add(imported);
    }
  }
  return new Set(texts);
}

/** A Vite plugin. It cuts each catalogue in two for ui/text.ts, so that a phone joins without all of it. */
export const catalogueParts = {
  name: "catalogue-parts",
  enforce: "pre",
  transform: {
    filter: { id: /locales\/..\.json\?(first|later)$/ },
    handler(code, id) {
      const first = firstTexts();
      const part = Object.entries(JSON.parse(code)).filter(
        ([english]) => first.has(english) === id.endsWith("first"),
      );
      return `export default ${JSON.stringify(Object.fromEntries(part))}`;
    },
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [language = ""] = process.argv.slice(2);
  if (!/^[a-z]{2}$/.test(language)) throw new Error("Name a language by its two letters, such as nl.");
  const file = join(ROOT, "web/src/locales", `${language}.json`);
  const known = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const texts = collectTexts();
  const catalogue = Object.fromEntries(texts.map((text) => [text, known[text] ?? ""]));
  writeFileSync(file, `${JSON.stringify(catalogue, null, 2)}\n`);
  console.log(
    `${file}: ${texts.filter((text) => !known[text]).length} of ${texts.length} texts to translate.`,
  );
}
