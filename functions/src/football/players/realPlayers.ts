// Written by scripts/football/writeFigures.js. test/football/data/README.md credits the data.

export const REAL_AGE = { mean: 25.1 };
export const REAL_OVERALL = { mean: 66.3, spread: 6.9 };
export const REAL_POTENTIAL = { mean: 71.2, spread: 6.1 };
export const POSITION_SHARES = {
  AM: 0.0717,
  CB: 0.1822,
  CM: 0.0906,
  DM: 0.0806,
  FB: 0.1448,
  GK: 0.1092,
  ST: 0.1419,
  W: 0.179,
};

/** Each age's share of players, their mean potential, and how far their overall is below it. */
export const AGE_GROUPS = [
  { age: 17, share: 0.0142, potential: 73.8, gap: 17.4, gapSpread: 3.5 },
  { age: 18, share: 0.0381, potential: 72.7, gap: 15.3, gapSpread: 3.1 },
  { age: 19, share: 0.0601, potential: 72.9, gap: 13.4, gapSpread: 2.7 },
  { age: 20, share: 0.0696, potential: 72.8, gap: 11.1, gapSpread: 2.3 },
  { age: 21, share: 0.073, potential: 72.6, gap: 9.3, gapSpread: 2 },
  { age: 22, share: 0.0729, potential: 72.4, gap: 7.7, gapSpread: 2 },
  { age: 23, share: 0.0769, potential: 72.6, gap: 6.4, gapSpread: 2 },
  { age: 24, share: 0.0733, potential: 72.2, gap: 4.9, gapSpread: 1.6 },
  { age: 25, share: 0.0853, potential: 70.8, gap: 2.8, gapSpread: 2 },
  { age: 26, share: 0.0691, potential: 70.7, gap: 1.9, gapSpread: 1.2 },
  { age: 27, share: 0.0627, potential: 70.1, gap: 0.8, gapSpread: 0.8 },
  { age: 28, share: 0.0563, potential: 69.2, gap: 0.2, gapSpread: 0.4 },
  { age: 29, share: 0.0642, potential: 69.4, gap: 0, gapSpread: 0 },
  { age: 30, share: 0.047, potential: 69.7, gap: 0, gapSpread: 0 },
  { age: 31, share: 0.0363, potential: 70, gap: 0, gapSpread: 0 },
  { age: 32, share: 0.0275, potential: 69.2, gap: 0, gapSpread: 0 },
  { age: 33, share: 0.0361, potential: 69.5, gap: 0, gapSpread: 0 },
  { age: 34, share: 0.0131, potential: 69.5, gap: 0, gapSpread: 0 },
  { age: 35, share: 0.0101, potential: 69.5, gap: 0, gapSpread: 0 },
  { age: 36, share: 0.007, potential: 69.1, gap: 0, gapSpread: 0 },
  { age: 37, share: 0.0031, potential: 68.9, gap: 0, gapSpread: 0 },
  { age: 38, share: 0.0043, potential: 67.5, gap: 0, gapSpread: 0 },
];

/** The share of players in each five points of potential. */
export const POTENTIAL_BANDS = [
  { from: 45, share: 0.0002 },
  { from: 50, share: 0.002 },
  { from: 55, share: 0.0199 },
  { from: 60, share: 0.1036 },
  { from: 65, share: 0.2791 },
  { from: 70, share: 0.3156 },
  { from: 75, share: 0.1857 },
  { from: 80, share: 0.0724 },
  { from: 85, share: 0.0193 },
  { from: 90, share: 0.0021 },
];

/** The shares of contracts with one to five seasons to run. */
export const SEASONS_LEFT = [
  { upToAge: 20, shares: [0.3036, 0.2348, 0.2688, 0.1514, 0.0413] },
  { upToAge: 23, shares: [0.3151, 0.2421, 0.2446, 0.1276, 0.0706] },
  { upToAge: 26, shares: [0.3267, 0.2659, 0.2351, 0.1075, 0.0648] },
  { upToAge: 29, shares: [0.358, 0.3071, 0.2067, 0.0854, 0.0427] },
  { upToAge: 32, shares: [0.4595, 0.2709, 0.1851, 0.0411, 0.0434] },
  { upToAge: 35, shares: [0.5777, 0.1658, 0.1839, 0.0337, 0.0389] },
  { upToAge: 47, shares: [0.7447, 0.0745, 0.0851, 0.0319, 0.0638] },
];
