import { describe, expect, it } from "vitest";
import { clubNameKey } from "../../../functions/src/football/names/clubNameKey.js";

describe("two club names", () => {
  it.each([
    ["Real Madrid", " REAL-madrid! "],
    ["F.C. St. Pauli", "FC St Pauli"],
    ["Atlético", "Atle\u0301tico"],
    ["Brøndby", "BRONDBY"],
    ["Łódź", "Lodz"],
    ["Preußen", "PREUẞEN"],
    ["Preußen", "Preussen"],
    ["İstanbul Kasımpaşa", "istanbul kasimpasa"],
    ["Đà Nẵng", "Da Nang"],
    ["Næstved", "Naestved"],
    ["Ｕｎｉｔｅｄ", "𝐔𝐧𝐢𝐭𝐞𝐝"],
    ["Uni\u200Bted\u3164", "United ⚽️"],
    ["United™", "United"],
    ["Hawaiʻi", "Hawai'i"],
    ["\u0410rsenal", "Arsenal"],
    ["Ολυμπιακός", "ΟΛΥΜΠΙΑΚΟΣ"],
    ["Спартак", "СПАР ТАК"],
    ["ｶﾞﾝﾊﾞ", "ガンバ"],
  ])("are the same name if they are %s and %s", (one, other) => {
    expect(clubNameKey(one)).toBe(clubNameKey(other));
  });

  it.each([
    ["Town 1", "Town 2"],
    ["Спартак", "Spartak"],
    ["Спартак", "Зенит"],
    ["Мой клуб", "Мои клуб"],
    ["FC 北京", "FC 背景"],
    ["ガンバ", "カンハ"],
    ["किला", "कुल"],
    ["ป่า", "ป้า"],
  ])("are different names if they are %s and %s", (one, other) => {
    expect(clubNameKey(one)).not.toBe(clubNameKey(other));
  });

  it("have keys in a fixed form, since keys are stored", () => {
    expect(["1. FC Köln", "__proto__", "a/b/..", "Зенит"].map(clubNameKey)).toEqual([
      "1fckoln",
      "proto",
      "ab",
      "зенит",
    ]);
  });
});
