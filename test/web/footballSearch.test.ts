import { expect, test } from "vitest";
import { searchTermsOf } from "../../functions/src/football/views/searchTerms.js";
import { nameSearch } from "../../web/src/football/nameSearch.js";

function finds(typed: string, name: string) {
  const search = nameSearch(typed);
  return Boolean(search && searchTermsOf(name).includes(search.term) && search.fits(name));
}

test.each([
  ["mull", "Thomas Müller"],
  ["  MÜLLER,  t ", "Thomas Müller"],
  ["odegaard", "Martin Ødegaard"],
  ["Ødeg martin", "Martin Ødegaard"],
  ["Wolverhampton", "Wolverhampton Wanderers"],
  ["o'neill", "Sean O’Neill"],
  ["спар", "Спартак Москва"],
])("%j finds %s", (typed, name) => {
  expect(finds(typed, name)).toBe(true);
});

test.each([
  ["ller", "Thomas Müller"],
  ["Muller Jan", "Thomas Müller"],
  ["m", "Thomas Müller"],
  ["!!", "Thomas Müller"],
])("%j does not find %s", (typed, name) => {
  expect(finds(typed, name)).toBe(false);
});
