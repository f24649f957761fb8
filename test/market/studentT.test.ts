import { expect, test } from "vitest";
import { tCdf, tInverse } from "../../functions/src/market/analysis/studentT.js";

// From SciPy 1.17: t.ppf(0.975, df), t.cdf(-3, df) and nct.cdf(2.5, df, 3).
test.each([
  [1, 12.7062, 0.1024164, 0.2650847],
  [2.7, 3.392148, 0.03294798, 0.2995996],
  [12.4, 2.171043, 0.005358106, 0.3103805],
  [200, 1.971896, 0.001521524, 0.3088],
  [100_000, 1.959988, 0.00135023, 0.3085381],
])(
  "the t distribution with %d degrees of freedom agrees with SciPy to five digits",
  (degrees, ...expected) => {
    const found = [tInverse(0.975, degrees), tCdf(-3, degrees), tCdf(2.5, degrees, 3)];
    found.forEach((value, i) => expect(value / expected[i]).toBeCloseTo(1, 5));
  },
);
