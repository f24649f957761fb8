/** Something that the user can put right. It is printed without a stack trace. */
export class UserError extends Error {}
