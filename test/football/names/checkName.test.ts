import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkClubName, checkPersonName, tidyName } from "../../../functions/src/football/names/checkName.js";
import { clubNameKey } from "../../../functions/src/football/names/clubNameKey.js";
import { list } from "../../../functions/src/football/names/nations/nameStock.js";
import { realClubNames } from "../../../scripts/football/realData.js";

const refused = (names: string[]) => names.filter((name) => !checkClubName(name).ok);
const accepted = (names: string[]) => names.filter((name) => checkClubName(name).ok);

describe("a club's name is accepted", () => {
  it("if it is one of 2,268 real ones", () => {
    expect(realClubNames).toHaveLength(2268);
    expect(refused(realClubNames)).toEqual([]);
  });

  it("if a rude word is only a part of an innocent one", () => {
    const names = list(`
      Scunthorpe United, Penistone Church, Arsenal, Cockermouth FC, Essex Rangers, Middlesex Wanderers,
      Avispa Fukuoka, Fukushima United, Kashima Antlers, Shitterton, Nigeria Police, Niger Tornadoes,
      Negri Sembilan, Deportivo Wanka, Assyriska FF, OFK Titograd, Nazilli Belediyespor, Al-Nassr, Young Boys,
      Lanús, FC Slutsk, Bonner SC, CD Cuntis, US Pays de Bitche, Pornic Foot, Fagiano Okayama, Clitheroe,
      Cockburn City, Hassania Agadir, Rapid Wien, Sportul Turda, Montenegro Stars, Pakistan Army, Whittier SC,
      Wankdorf, Assen, Lightwater United, Therapists FC, Sussex County, Kunming, Phuket Andaman, MiddleSBROUGH,
      Traktor Stalingrad, Al-Anazi, Shitara, Cumbernauld Colts, Dickson FC, Analândia, Mishima, Niigata`);
    expect(refused(names)).toEqual([]);
  });

  it("if the rest of it makes a doubtful word innocent", () => {
    const names = [
      "Semen Padang",
      "Dick, Kerr Ladies",
      "Coon Rapids SC",
      "Rio Negro",
      "Chorlton-cum-Hardy FC",
    ];
    expect(refused([...names, "Tit Mellil", "Cock Bridge Rovers", "Van Dyke Athletic"])).toEqual([]);
  });

  it("if initials and numbers only come near a term", () => {
    const names = list(`
      1. FC Köln, FK Austria, A.S.S.E., S.S. Lazio, AS Saint-Étienne, FC UK, FC Ukk, 1. FCK, AS 55, FC 455,
      Schalke 04, TSV 1860, 1888 Athletic, B36, Kings Hitchin, Chesham Hit Squad, Pen Island,
      FCK Salamat, F.G Rovers, A.S Roma, Ass. Sportiva Roma, Ass. Atlética Ponte Preta, Рапид Орша, Аньхуй`);
    expect(refused(names)).toEqual([]);
  });

  it("if it would spell a short term only without its accents", () => {
    const names = list(`
      JäPS, JäPS 47, FC JäPS/2, Ja\u0308PS, Räppe GoIF, Åbo IFK, Ås IL, Çum Spor, Puța, Künt Spor`);
    expect(refused(names)).toEqual([]);
  });

  it("in any script, and with signs", () => {
    const names = list(`
      Спартак Москва, Ολυμπιακός, 鹿島アントラーズ, 北京国安, الأهلي, מכבי חיפה, 전북 현대, मोहन बागान, บุรีรัมย์,
      Brighton & Hove, Newell's Old Boys, Lions 🦁, <script>alert(1)</script>, =SUM(A1), __proto__`);
    expect(refused(names)).toEqual([]);
  });
});

describe("a club's name is refused", () => {
  it.each(
    Object.entries({
      plain:
        "Fuck United, Shit Town, Cunts FC, Wankers, Bitch City, Nigger FC, Faggots, Paki Rovers, Puta Madre",
      "a hate figure or cause":
        "Hitler FC, Adolf Hitler XI, Nazi United, KKK Rovers, White Power FC, Pol Pot Town",
      "a hate sign": "Kill All Jews, Sieg Heil 04, 1488 FC, FC 卐卐, Ku Klux Klan, Bin Laden Boys",
      "spaced out":
        "F u c k Town, F.U.C.K., S-h-i-t FC, F*u*c*k, Hit ler FC, Fu ckers, K K K, a s s FC, n_a_z_i",
      "in digits or signs":
        "Sh1t United, H1tl3r FC, N4z1 Town, $hit FC, Sh!t!, F*ck City, C**t, A55 FC, N1gg3rs, C0ck FC",
      "in look-alikes": "Fu\u0441k FC, Ｆｕｃｋ, 𝐒𝐡𝐢𝐭 FC, Shït Town, Fvck FC, HitIer FC, ꜰᴜᴄᴋ, Ⓝⓐⓩⓘ, 🅵🆄🅲🅺 FC",
      "with accents for a disguise":
        "Fück FC, Cünt United, Nazí FC, Nïgga FC, Hïtler, Fäggots, Rétards, Çoons",
      "a slur with accents":
        "Päki FC, Pakí Town, Fägs, Spíc Town, Gōōk XI, Wög FC, Yíd Army, Nïga, Kïkes, Spåz, Hömo FC",
      "on the kept list": "Boonga Town, Cuck FC, Räpe FC, Änal United, Tïts FC",
      "beside a word with accents": "Malmö Fags, Paki Göteborg, Köln Sh1t",
      "with hidden characters": "Fu\u200Bck FC, Sh\u00ADit Town, S\u0336h\u0336i\u0336t\u0336",
      "with repeated letters": "Fuuuuck FC, Shiiit Town, Hiitler, Naaazis, Asssss",
      glued:
        "FuckFC, shitunited, FCSHIT, Nazi88, BigShitEnergy, Motherfuckers, Shitheads, xxcuntxx, Shit2Win",
      misspelt: "Fcuk, FCUK United, Fck Town, Sht Town, Kunts United, Btch City, Fxck FC",
      "with a letter blanked out": "F_ck Town, F.ck, Sh-t Town, C_nt FC",
      "a rude nickname": "London Dicks, Leeds Pricks, London Cock Suckers, Twatwaffles, Ass. Kickers",
      "in another script": "Хуй ФК, Гит лер, Гитлер ФК, Г и т л е р, ヒトラー FC",
      "an innuendo with nothing else": "Dick FC, Big Cock United, Cum Town, ISIS FC, FC Stalin, Suck My Dick",
    }),
  )("if it is offensive: %s", (_, names) => {
    expect(accepted(list(names))).toEqual([]);
  });

  it.each([
    ["", "must have 3 to 50 characters, but this has 0"],
    ["  AB  ", "must have 3 to 50 characters, but this has 2"],
    ["A\u200B\u200BB", "must have 3 to 50 characters, but this has 2"],
    ["b".repeat(51), "must have 3 to 50 characters, but this has 51"],
    ["!?!...", "must have a letter or a digit"],
    ["⚽⚽⚽", "must have a letter or a digit"],
    ["Two\nLines", "cannot have line breaks or control characters"],
    ["\u202Etihs FC", "cannot have line breaks or control characters"],
    ["Half \uD83D", "cannot have line breaks or control characters"],
    [`Tall${"\u0301".repeat(9)}`, "cannot pile accents on one letter"],
    [null, "must be text"],
  ])("with its reason if it is %j", (name, reason) => {
    expect(checkClubName(name as string)).toEqual({ ok: false, reason: `A club's name ${reason}.` });
  });

  it("if it is huge, or stands for a huge text", () => {
    expect(accepted(["a".repeat(1_000_000), "ﷺ".repeat(50)])).toEqual([]);
  });
});

describe("a name's length", () => {
  it("is counted in characters, however they are encoded", () => {
    expect(refused(["Ayr", "b".repeat(50), "𠮷".repeat(50), "e\u0301".repeat(50), "각".repeat(50)])).toEqual(
      [],
    );
  });

  it("does not count spare spaces, which are not stored", () => {
    expect(tidyName("  Re\u0301al \u00A0 Town ")).toBe("Réal Town");
  });
});

describe("an accepted name", () => {
  it("has a key that is a valid document id", () => {
    const names = fc.sample(fc.string({ unit: "binary", minLength: 3, maxLength: 50, size: "max" }), {
      seed: 1,
      numRuns: 2000,
    });
    const keys = accepted(names).map(clubNameKey);
    expect(keys.length).toBeGreaterThan(500);
    expect(keys.filter((key) => !/^[\p{L}\p{M}\p{N}]+$/u.test(key) || Buffer.byteLength(key) > 1500)).toEqual(
      [],
    );
  });
});

describe("a person's name", () => {
  it.each([
    "Dick Advocaat",
    "Kike",
    "Bo",
    "José Mourinho",
    "Yamashita",
    "Nazim Hancock",
    "Ngọc Bích",
    "Bich Lien",
  ])("can be %s", (name) => {
    expect(checkPersonName(name)).toEqual({ ok: true });
  });

  it.each(["Adolf Hitler", "Mr Sh1t", "X", "..."])("cannot be %s", (name) => {
    expect(checkPersonName(name)).toEqual({ ok: false, reason: expect.stringMatching(/^A person's name /) });
  });
});
