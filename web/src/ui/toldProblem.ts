import { describeProblem, type Problem } from "../../../functions/src/core/index.js";
import { knowPhrases, told } from "./told.js";

// What the check of any file can find.
knowPhrases(
  "is missing; it must be {kindPhrase}",
  "is missing; it must be one of {choices}",
  "a whole number",
  "a number",
  "text",
  "true or false",
  "a list",
  "an object",
  "{value} is not {kindPhrase}",
  "{value} is not one of {choices}",
  "{value} must be at least {bound}",
  "{value} must be at most {bound}",
  "{value} must be more than {bound}",
  "{value} must be less than {bound}",
  "{value} must have at least {bound} characters",
  "{value} must have at most {bound} characters",
  "{value} cannot be an id: it has a slash, a control character or outer spaces, or is reserved",
  "{value} has a control character",
  'unknown {whatPhrase} "{value}"',
  'unknown {whatPhrase} "{value}" (did you mean {guess}?)',
  "field",
  "{valuePhrase} must have at least {bound} items",
  "{valuePhrase} must have at most {bound} items",
  "a list of {count}",
  "{value} does not have the form {form}",
  "{value} is not a form that is allowed here",
);

/** The place in the file, which stays as the file spells it, and the cause in the user's language. */
export const toldProblem = ({ path, message }: Problem): string =>
  describeProblem({ path, message: told(message) });
