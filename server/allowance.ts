import { TokenBucket } from "limiter";
import QuickLRU from "quick-lru";
import type { Rate } from "./limits.js";

const REMEMBERED = 10_000;

/** A rate limit for each of many accounts or addresses. */
export class Allowance {
  private readonly buckets = new QuickLRU<string, TokenBucket>({ maxSize: REMEMBERED });

  constructor(private readonly rate: Rate) {}

  has(key: string): boolean {
    return !this.buckets.has(key) || this.bucketOf(key).getWaitTime(1) === 0;
  }

  /** False if too little is left, and then nothing is taken. */
  take(key: string, amount = 1): boolean {
    return this.bucketOf(key).tryRemoveTokens(amount);
  }

  private bucketOf(key: string): TokenBucket {
    let bucket = this.buckets.get(key);
    if (!bucket) {
      const { burst, perMinute } = this.rate;
      bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perMinute, interval: "minute" });
      bucket.content = burst;
      this.buckets.set(key, bucket);
    }
    return bucket;
  }
}
