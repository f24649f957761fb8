// Offensive language, listed in order to refuse it. The lists were written by a language model.
import { list } from "./nations/nameStock.js";

/** So distinctive that they are refused even inside a longer word. */
export const TERMS_ANYWHERE = list(`
  fuck, phuck, fcuk, cocksuck, asshole, arsehole, asswipe, bullshit, shithead, shithole, dickhead, wanker,
  blowjob, handjob, rimjob, cumshot, gangbang, masturbat, ejaculat, bollocks, dildo, pornhub, pornograph,
  pedophil, paedophil, molester, bestiality, nigger, faggot, raghead, towelhead, wetback, jigaboo, porchmonkey,
  hitler, goebbels, mussolini, neonazi, siegheil, kuklux, thirdreich, waffenss, gestapo, holocaust, auschwitz,
  whitepower, whitesuprem, binladen, alqaeda, alqaida, hurensohn, arschloch, vaffanculo, hijodeputa,
  filhodaputa, filsdepute`);

/** Rude as words, but also found inside innocent ones: Scunthorpe, Arsenal, Penistone, Slutsk. */
const OBSCENITIES = list(`
  shit, shite, shitty, shitter, shitting, shyt, cunt, cunty, fuk, fuq, fck, fcking, fuking, fukin, fuker,
  ass, asses, arse, jackass, twat, wank, wanking, tosser, prick, bellend, knobhead, piss, pissed, pissing,
  bitch, bitches, bitchy, biatch, bastard, slut, slutty, whore, skank, pussy, pussies, penis, penises, vagina,
  clit, clitoris, scrotum, testicle, ballsack, tits, titty, titties, boobs, boobies, anal, anus, sex, porn,
  porno, hentai, milf, orgy, orgasm, jizz, spunk, boner, fellatio, bukkake, deepthroat, fisting, jerkoff, turd,
  rape, raped, raping, rapist, incest, pedo, paedo, nonce, puta, mierda, pendejo, gilipollas, merde, merda,
  putain, salope, connard, encule, cazzo, stronzo, puttana, caralho, buceta, scheisse, fotze, wichser, kurwa,
  orospu, siktir, klootzak, blyat, pizda`);

const SLURS = list(`
  nigga, niggah, niga, niglet, coons, darkie, golliwog, wog, paki, chink, chinky, gook, spic, beaner, kikes,
  yid, gyppo, pikey, fag, dykes, tranny, trannies, shemale, poofter, homo, retard, retarded, spastic,
  mongoloid, maricon`);

const HATE = list(`
  nazi, nazism, nsdap, fuhrer, fuehrer, swastika, himmler, heydrich, mengele, adolfeichmann, hermanngoring,
  hermanngoering, kkk, klansmen, whitepride, aryannation, aryanbrotherhood, masterrace, finalsolution,
  gaschamber, zyklon, genocide, fascist, stalin, polpot, idiamin, saddamhussein, breivik, taliban, daesh,
  islamicstate, bokoharam, jimmysavile`);

const VIOLENCE = list("kill, killall, killthe, gas, gasthe, hate, deathto").flatMap((verb) =>
  list("jews, muslims, blacks, whites, gays, arabs").map((people) => verb + people),
);

/** Refused only as whole words, alone or glued to a companion. */
export const TERMS_AS_WORDS = [...OBSCENITIES, ...SLURS, ...HATE, ...VIOLENCE];

/** Refused in a club's name, but real people are called this. */
export const TERMS_THAT_ARE_NAMES = list("dick, cock, kike, dyke, coon, isis");

/** Words that do not make a term innocent by being glued to it. */
export const COMPANIONS = list(`
  fc, afc, cf, sc, fk, utd, united, town, city, county, rovers, rangers, wanderers, athletic, atletico, albion,
  real, sporting, racing, dynamo, inter, club, team, squad, football, soccer, eleven, army, boys, boyz, lads,
  stars, kings, lords, power, party, the, my, your, big, little, old, dumb, fat, dirty, holy, total, super, mega,
  dog, horse, bat, ape, dip, eat, suck, lick, kiss, kick, heil, head, face, hole, house, bag, show, storm, stain,
  ville, land, lover, licker, sucker, eater, kicker, muncher, master, off`);

/** Refused anywhere, in scripts that need no disguise to be seen through, and hate symbols. */
export const TERMS_IN_OTHER_SCRIPTS = list(`
  гитлер, гітлер, нацист, пизд, бляд, пидор, мудак, хуйн, хуесос, χίτλερ, היטלר, هتلر, हिटलर, ヒトラー, 希特勒,
  히틀러, 씨발, 傻逼, 卐, 卍, 🖕`);
