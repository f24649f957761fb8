import ts from "typescript";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";

const GAME = `
import { z } from "zod";
import { defineContract, defineGame, ok } from "./index.js";
const contract = defineContract({
  collection: "games",
  root: { audience: "members", schema: z.object({ n: z.int(), at: z.date().nullable(), past: z.array(z.object({ n: z.int() })) }) },
  views: { hands: { id: "{seat}", audience: "owner", schema: z.object({ n: z.int(), notes: z.record(z.string(), z.unknown()).optional() }) } },
  actions: { create: { by: "host", payload: z.object({}) }, add: { by: "player", payload: z.object({}), result: z.object({ n: z.int() }) } },
});
const state = z.object({ n: z.int(), secret: z.string() });
const root = { n: 1, at: null, past: [] };
`;
const rules = (views, result = "undefined") =>
  `defineGame(contract, { state, seats: 2, open: () => ({ n: 0, secret: "" }), act: (s) => ok({ state: s, result: ${result} }), views: (s, { players }) => (${views}) });`;

const RIGHT = [
  rules('{ "": root }', "{ n: s.n }"),
  rules(
    '{ "": { n: s.n, at: s.n > 0 ? new Date(s.n) : null, past: [{ n: 1 }] }, hands: { p1: { n: 1, notes: { any: s } } } }',
  ),
  rules(
    '{ "": root, "hands/p1": { n: 1 }, hands: Object.fromEntries(players.map(({ seat }) => [seat, { n: 1 }])) }',
  ),
  rules(
    '{ "": { ...root, at: s.n && new Date(s.n) }, ...Object.fromEntries(players.map(({ seat }) => [`hands/${seat}`, { n: 1 }])) }',
  ),
  rules('{ "": root, [`hands/${s.n}`]: { n: 1 } }'),
];
const WRONG = [
  rules('{ "": { ...root, ...s } }'),
  rules('{ "": { ...root, past: [s] } }'),
  rules('{ "": { ...root, n: "one" } }'),
  rules('{ "": { n: 1 } }'),
  rules('{ "": root, "hnds/p1": { n: 1 } }'),
  rules('{ "": root, hnds: { p1: { n: 1 } } }'),
  rules('{ "": root, "hands/p1": s }'),
  rules('{ "": root, hands: Object.fromEntries(players.map(({ seat }) => [seat, s])) }'),
  rules('{ "": root }', "s"),
  rules('{ "": root }', "{ m: 1 }"),
];

test("a wrong field or path in a view or a result does not compile", () => {
  const file = packageFile("functions/src/core/tried.ts");
  const lines = [...GAME.split("\n"), ...RIGHT, ...WRONG];
  const options = {
    strict: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile.bind(host);
  host.readFile = (name) => (name === file ? lines.join("\n") : readFile(name));
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file)!;
  const errors = program.getSemanticDiagnostics(source).map(({ start, messageText }) => ({
    line: lines[source.getLineAndCharacterOfPosition(start!).line],
    text: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
  expect(errors.filter(({ line }) => !WRONG.includes(line!))).toEqual([]);
  expect([...new Set(errors.map(({ line }) => line))]).toEqual(WRONG);
  expect(errors[0]!.text).toMatch(/the contract does not declare.*secret/s);
});
