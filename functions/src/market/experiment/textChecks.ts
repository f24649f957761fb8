// A name in braces is filled in, or refused here, wherever a participant can read it.
import { suggestion, type Problem } from "../../core/index.js";
import type { Design, StudyBlock, Treatment } from "./design.js";
import type { Question } from "./questions.js";
import { PLACEHOLDER, quizOf, surveyOf, valuesIn } from "./texts.js";
import { blocksOf } from "./treatments.js";

type Path = Problem["path"];
type Text = readonly [path: Path, text: string];

function pagesAt(path: Path, pages: string | readonly string[] = []): Text[] {
  return typeof pages === "string" ? [[path, pages]] : pages.map((page, i) => [[...path, i], page]);
}

function questionsAt(path: Path, questions: readonly (Question & { answer?: unknown })[] = []): Text[] {
  return questions.flatMap((question, i) => [
    ...pagesAt([...path, i, "text"], question.text),
    ...pagesAt([...path, i, "choices"], question.type === "choice" ? question.choices : []),
    ...(question.type === "text" && question.answer
      ? pagesAt([...path, i, "answer"], question.answer as string)
      : []),
  ]);
}

function problemsIn(texts: readonly Text[], faultOf: (name: string) => string | false): Problem[] {
  return texts.flatMap(([path, text]) =>
    [...new Set([...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name))].flatMap((name) => {
      const fault = faultOf(name);
      return fault ? [{ path, message: `{${name}} ${fault}` }] : [];
    }),
  );
}

function problemsFor(
  design: Design,
  readers: readonly Treatment[],
  texts: readonly Text[],
  block?: StudyBlock,
): Problem[] {
  const tables = readers.map((treatment) => valuesIn(design, treatment, block));
  return problemsIn(texts, (name) => {
    const valuesOf = (some: readonly Map<string, unknown>[]) => new Set(some.map((table) => table.get(name)));
    const values = valuesOf(tables.flat());
    if (values.size === 1)
      return (
        values.has(undefined) && `is not a setting${suggestion(name, [...(tables[0]?.[0]?.keys() ?? [])])}`
      );
    const parts = tables.some((own) => valuesOf(own).size > 1) ? "blocks" : "treatments";
    return `differs between ${parts}, so it belongs in their own instructions`;
  });
}

function repeatedChoices(path: Path, questions: readonly Question[] = []): Problem[] {
  return questions.flatMap((question, i) =>
    question.type === "choice" && new Set(question.choices).size < question.choices.length
      ? [{ path: [...path, i, "choices"], message: "two of them are the same once they are filled in" }]
      : [],
  );
}

export function textProblems(design: Design): Problem[] {
  const { treatments, completionCodes, redirectUrl = [], redirectUrls = {} } = design;
  const byExit = (field: string, texts: object): Text[] =>
    Object.entries(texts).map(([exit, text]) => [[field, exit], String(text)]);
  return [
    ...problemsIn(
      [[["name"], design.name], ...byExit("completionCodes", completionCodes)],
      () => "is not filled in here",
    ),
    ...problemsIn(
      [...pagesAt(["redirectUrl"], redirectUrl), ...byExit("redirectUrls", redirectUrls)],
      (name) =>
        !["code", "participantId"].includes(name) && "is not filled in: use {code} or {participantId}",
    ),
    ...problemsFor(design, treatments, [
      ...pagesAt(["consent"], design.consent),
      ...pagesAt(["instructions"], design.instructions),
      ...questionsAt(["quiz", "questions"], design.quiz?.questions),
    ]),
    ...repeatedChoices(["quiz", "questions"], quizOf(design)?.questions),
    // These are read once the treatment is known.
    ...treatments.flatMap((treatment, i) => [
      ...problemsFor(
        design,
        [treatment],
        [
          ...pagesAt(["treatments", i, "instructions"], treatment.instructions),
          ...questionsAt(["treatments", i, "quiz", "questions"], treatment.quiz?.questions),
          ...questionsAt(["exitSurvey"], design.exitSurvey),
          ...pagesAt(["debrief"], design.debrief),
        ],
      ),
      ...repeatedChoices(["treatments", i, "quiz", "questions"], quizOf(design, treatment)?.questions),
      ...repeatedChoices(["exitSurvey"], surveyOf(design, treatment)),
      ...blocksOf(design, treatment).flatMap((block, j) => {
        const path = [...(treatment.blocks ? ["treatments", i] : []), "blocks", j, "instructions"];
        return problemsFor(design, [treatment], pagesAt(path, block.instructions), block);
      }),
    ]),
  ];
}
