import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** One of OWASP's settings for scrypt. It takes 16 MiB a hash, where their first takes 128. */
const COST = { N: 16_384, r: 8, p: 5 };
const KEY_BYTES = 32;

/** A hash with all that is needed to check it. Firebase imports these as STANDARD_SCRYPT. */
export interface PasswordHash {
  readonly cost: typeof COST;
  /** Both are in base 64. */
  readonly salt: string;
  readonly key: string;
}

function keyOf(password: string, { cost, salt }: Omit<PasswordHash, "key">): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password, Buffer.from(salt, "base64"), KEY_BYTES, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

/** Runs in Node's thread pool, so no move waits for it. */
export async function hashPassword(password: string): Promise<PasswordHash> {
  const settings = { cost: COST, salt: randomBytes(16).toString("base64") };
  return { ...settings, key: (await keyOf(password, settings)).toString("base64") };
}

/** Without a hash it takes as long, so that the time does not tell which addresses have an account. */
export async function isPassword(password: string, hash: PasswordHash | null): Promise<boolean> {
  const key = await keyOf(password, hash ?? { cost: COST, salt: "" });
  return hash !== null && timingSafeEqual(key, Buffer.from(hash.key, "base64"));
}
