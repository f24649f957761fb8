import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readPart, writeExport } from "../../../cli/emulators/exportFiles.js";
import { Autosave } from "../../../cli/serve/autosave.js";
import { DataFolder } from "../../../cli/serve/dataFolder.js";
import { scratchFolder } from "../../support/cli.js";

const DOCUMENTS = "firestore_export/all_namespaces/all_kinds/output-0";
const OVERALL = "firestore_export/firestore_export.overall_export_metadata";
const METADATA = {
  firestore: { path: "firestore_export", metadata_file: OVERALL },
  auth: { path: "auth_export" },
};

const snapshot = (documents: string, takenAt: number) => ({
  takenAt,
  files: {
    "firebase-export-metadata.json": Buffer.from(JSON.stringify(METADATA)),
    [OVERALL]: Buffer.from(`exported at ${takenAt}`),
    [DOCUMENTS]: Buffer.from(documents),
    "auth_export/accounts.json": Buffer.from('{"users":[]}'),
  },
});

async function open(path = join(scratchFolder(), "my data")) {
  const folder = await DataFolder.open(path);
  onTestFinished(folder.close);
  return folder;
}

async function withTwoSaves() {
  const folder = await open();
  await folder.save(snapshot("first", 1000));
  await folder.save(snapshot("second", 2000));
  return folder;
}

const documentsIn = async (folder: DataFolder) => (await folder.load())?.files[DOCUMENTS]?.toString();

test("a new folder holds nothing, and then gives back its newest save", async () => {
  expect(await (await open()).load()).toBeUndefined();
  expect(await (await withTwoSaves()).load()).toMatchObject(snapshot("second", 2000));
});

test("unchanged data is not written again, but its time moves on", async () => {
  const folder = await withTwoSaves();
  const before = statSync(join(folder.path, "current", DOCUMENTS)).ino;
  await folder.save(snapshot("second", 9000));
  expect(statSync(join(folder.path, "current", DOCUMENTS)).ino).toBe(before);
  expect((await folder.load())?.takenAt).toBe(9000);
});

test.each([
  ["while the new save is written", () => {}],
  ["while the oldest is removed", (at) => rmSync(at("previous", DOCUMENTS))],
  [
    "between the two renames",
    (at) => (rmSync(at("previous"), { recursive: true }), renameSync(at("current"), at("previous"))),
  ],
])("a kill %s leaves the last whole save, and saving goes on", async (_, interrupt) => {
  const folder = await withTwoSaves();
  await writeExport(join(folder.path, "unfinished"), { [DOCUMENTS]: Buffer.from("thi") });
  interrupt((...names) => join(folder.path, ...names));
  expect(await documentsIn(folder)).toBe("second");
  await folder.save(snapshot("third", 3000));
  expect(await documentsIn(folder)).toBe("third");
});

test.each([
  [DOCUMENTS, "sec", "is not as it was saved"],
  [DOCUMENTS, undefined, "is missing"],
  ["auth_export/accounts.json", "{", "cannot be read"],
  ["firebase-export-metadata.json", undefined, "is missing"],
  ["roundkeeper-save.json", "", "cannot be read"],
])("damage to %s is named, changes nothing, and the advice works: %#", async (name, contents, cause) => {
  const folder = await withTwoSaves();
  const current = join(folder.path, "current");
  if (contents === undefined) rmSync(join(current, name));
  else writeFileSync(join(current, name), contents);
  const before = await readPart(folder.path, ".");
  await expect(folder.load()).rejects.toThrow(
    `${name} ${cause}. Nothing was changed.\nThe save of 1970-01-01T00:00:01.000Z is whole.`,
  );
  expect(await readPart(folder.path, ".")).toEqual(before);
  renameSync(current, join(folder.path, "damaged"));
  expect(await documentsIn(folder)).toBe("first");
});

test("a save from a newer release is left alone", async () => {
  const folder = await withTwoSaves();
  writeFileSync(join(folder.path, "current/roundkeeper-save.json"), '{"version": 2}');
  await expect(folder.load()).rejects.toThrow("saved by a newer release");
});

test.each([".", "monday"])("an export of Firebase's at %s opens, and is never changed", async (place) => {
  const path = scratchFolder();
  await writeExport(join(path, place), snapshot("theirs", 0).files);
  const before = await readPart(join(path, place), "firestore_export");
  const folder = await open(path);
  expect(await documentsIn(folder)).toBe("theirs");
  for (const time of [1, 2, 3]) await folder.save(snapshot(`ours ${time}`, time));
  expect(await documentsIn(folder)).toBe("ours 3");
  expect(await readPart(join(path, place), "firestore_export")).toEqual(before);
});

test("a folder of someone's own files, a file, and one save of a data folder are refused", async () => {
  const path = scratchFolder();
  mkdirSync(join(path, "previous"));
  writeFileSync(join(path, "ports.json"), '{"ssh": 22}');
  await expect(open(path)).rejects.toThrow("holds other files, and no saved games");
  await expect(open(join(path, "ports.json"))).rejects.toThrow("a file of this name is in the way");
  expect(readdirSync(path)).toEqual(["ports.json", "previous"]);
  await expect(open(join((await withTwoSaves()).path, "current"))).rejects.toThrow(
    "is one save of a data folder",
  );
});

test("a folder has one server at a time, and a copy of it is free", async () => {
  const folder = await withTwoSaves();
  await expect(open(folder.path)).rejects.toThrow(
    `in use by another Roundkeeper server (process ${process.pid})`,
  );
  const copy = scratchFolder();
  cpSync(folder.path, copy, { recursive: true });
  expect(await documentsIn(await open(copy))).toBe("second");
  folder.close();
  expect(await documentsIn(await open(folder.path))).toBe("second");
});

test("a full disk is reported once, spoils no save, and saving resumes", async () => {
  const folder = await withTwoSaves();
  const said: string[] = [];
  const next = snapshot("third", 3000);
  let isFull = true;
  const disk = {
    path: "data",
    save: (one) =>
      isFull ? Promise.reject(Object.assign(new Error(), { code: "ENOSPC" })) : folder.save(one),
  };
  const autosave = new Autosave(disk, () => Promise.resolve(next), said.push.bind(said));
  expect([await autosave.saveNow(), await autosave.saveNow()]).toEqual([false, false]);
  isFull = false;
  expect(await autosave.saveNow()).toBe(true);
  expect(said).toEqual([
    expect.stringContaining("games are NOT being saved. data: the disk is full."),
    "Games are being saved again.",
  ]);
  expect(await documentsIn(folder)).toBe("third");
});
