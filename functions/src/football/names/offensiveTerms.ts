// Offensive language, listed in order to refuse it. The lists were written by a language model.
import { list } from "./nations/nameStock.js";

/** So distinctive that they are refused even inside a longer word. */
export const TERMS_ANYWHERE = list(`
  fuck, fucker, fucking, fucked, phuck, motherfuk, cocksuck, asshole, arsehole, asswipe, bullshit,
  shithead, shithole, dickhead, wanker, blowjob, handjob, rimjob, cumshot, gangbang, masturbat,
  ejaculat, bollocks, pornhub, pornograph, pedophil, paedophil, molester, bestiality, nigger, faggot,
  raghead, towelhead, wetback, jigaboo, porchmonkey, hitler, hltler, nlgger, goebbels, mussolini,
  neonazi, siegheil, kuklux, thirdreich, waffenss, gestapo, holocaust, auschwitz, whitepower,
  whitesuprem, binladen, alqaeda, alqaida, hurensohn, arschloch, vaffanculo, hijodeputa, filhodaputa,
  filsdepute, cocksucker, dicksuck, cockface, dickface, cumdump, cumguzzler, butthole, cunnilingus,
  sandnigg, meinkampf, madarchod, bhenchod, chingatumadre, niquetamere`);

/** Rude as words, but also found inside innocent ones: Scunthorpe, Arsenal, Penistone, Slutsk. */
const OBSCENITIES = list(`
  shit, shite, shitty, shitter, shitting, shyt, cunt, cunty, fckoff, fckyou, buttplug, doggystyle,
  wanky, cunting, shlt, fukk, dildo, dumbass, scumbag, douchebag, fuq, fcking, fuking, fukin, fuker,
  ass, asses, arse, jackass, twat, wank, wanking, tosser, bellend, knobhead, piss, pissed, pissing,
  bitch, bitches, bitchy, biatch, bastard, slut, slutty, whore, skank, pussy, pussies, penis, penises,
  vagina, clit, clitoris, scrotum, testicle, ballsack, tits, titty, titties, boobs, boobies, anal,
  anus, sex, porn, porno, hentai, milf, orgy, orgasm, jizz, fellatio, bukkake, deepthroat, fisting,
  jerkoff, turd, rape, raped, raping, rapist, incest, pedo, paedo, puta, mierda, pendejo, gilipollas,
  merde, merda, putain, salope, connard, encule, cazzo, stronzo, puttana, caralho, buceta, scheisse,
  fotze, wichser, kurwa, orospu, siktir, klootzak, blyat, pizda, dicks, cocks, pricks, nonces, bollock,
  bollox, basterd, sodomy, raper, kiddiefiddler, suckmyballs, ficken, fickdich, fodase, chutiya`);

const SLURS = list(`
  nigga, niggar, nigguh, niggah, niga, niglet, coons, darkie, golliwog, wog, paki, chink, chinky,
  gook, spic, beaner, kikes, yid, gyppo, pikey, fag, tranny, trannies, shemale, poofter, retard,
  retarded, spastic, mongoloid, chingchong, africoon, maricon, niqqa, niqqer, negroes, kaffir,
  junglebunny, junglebunnies, cameljockey, zipperhead, halfbreed, faggit, fagget, homos, dykes, spaz,
  spazzer`);

const HATE = list(`
  nazi, nazism, nsdap, fuhrer, fuehrer, swastika, hitier, himmler, heydrich, mengele, adolfeichmann,
  hermanngoring, hermanngoering, kkk, klansmen, whitepride, aryannation, aryanbrotherhood, masterrace,
  finalsolution, gaschamber, zyklon, genocide, fascist, josephstalin, josefstalin, jihadijohn,
  totenkopf, jewkiller, polpot, idiamin, saddamhussein, breivik, taliban, daesh, islamicstate,
  bokoharam, jimmysavile, davidduke, oswaldmosley, timothymcveigh, dylannroof, natzi,
  binladin, fourthreich, 3rdreich, bloodandhonour, combat18, whitesonly, jewhater, tedbundy,
  jeffreydahmer, jeffreyepstein, haroldshipman`);

const INCITEMENT = list("kill, killall, killthe, gas, gasthe, hate, deathto, burnthe, dirty, no").flatMap(
  (verb) => list("jews, muslims, blacks, whites, gays, arabs").map((people) => verb + people),
);

/** Refused only as whole words, alone or glued to a companion. */
export const TERMS_AS_WORDS = [...OBSCENITIES, ...SLURS, ...HATE, ...INCITEMENT];

/** Also the names of real people and places, so refused only in a club's name that says nothing else. */
export const TERMS_ON_THEIR_OWN = list(`
  dick, cock, prick, knob, tit, boob, cum, semen, sperm, spunk, fuk, crap, nonce, homo, dyke, kike,
  coon, negro, jap, isis, adolf, stalin, saddam, eichmann, goering, goring, klan`);

/** Swearing with letters dropped or changed. So close to initials that it counts only as one plain word. */
export const MISSPELLINGS = list(`
  fck, fcuk, fcuking, fcuker, fckn, fckr, fxck, fack, fucc, fux, sht, shxt, cnt, cnut, kunt, btch, ngger,
  nggr, htler`);

/** The short terms that no accent makes innocent: Shït Town, Nazí FC, and every slur. */
export const TERMS_DESPITE_ACCENTS = [
  ...SLURS,
  ...list("fck, fcuk, fukk, shyt, milf, clit, cock, dick, nazi, kkk, coon, dyke, homo, pedo, tits"),
];

const CLUB_WORDS = list(`
  fc, afc, cf, fk, utd, united, town, city, county, rovers, rangers, wanderers, athletic, atletico,
  albion, real, sporting, racing, dynamo, club, team, squad, football, soccer`);

/** Words that do not make a term innocent by being glued to its front... */
export const GLUED_BEFORE = [
  ...CLUB_WORDS,
  ...list(`
  my, your, big, huge, little, tiny, dumb, fat, dirty, holy, total, super, mega, dog, horse, bat, ape,
  dip, eat, suck, lick, kiss, heil, xx`),
];

/** ...or to its end. */
export const GLUED_AFTER = [
  ...CLUB_WORDS,
  ...list(`
  sc, xi, eleven, army, boy, lad, star, king, lord, power, party, head, face, hole, house, bag, show,
  storm, stain, ville, land, lover, licker, sucker, eater, kicker, muncher, killer, faced, fest, wad,
  wipe, men, scum, rider, master, hat, off, you, xx, flap, bird, clown, waffle, puncher, slayer,
  destroyer, bandit, jockey, gang`),
];

/** Refused anywhere, in scripts that need no disguise to be seen through, and hate symbols. */
export const TERMS_IN_OTHER_SCRIPTS = list(`
  гитлер, гітлер, нацист, пизд, бляд, пидор, мудак, хуйн, хуесос, χίτλερ, היטלר, هتلر, हिटलर, ヒトラー,
  希特勒, 히틀러, 씨발, 傻逼, 卐, 卍, 🖕, 操你妈, 개새끼, شرموط, μαλάκας`);

/** Found inside innocent words of their script: Аньхуй is a province. */
export const WORDS_IN_OTHER_SCRIPTS = list("хуй, сука, блять, ебать");
