/** Cloudflare's binding. */
export interface RateLimit {
  limit: (options: { key: string }) => Promise<{ success: boolean }>;
}

/** As in wrangler.jsonc. One check makes up to 25 requests. */
const PER_MINUTE = 100;
const MINUTE = 60_000;

/** Stands in where there is no binding. It counts in the memory of one instance, and forgets each minute. */
export function countingInMemory(): RateLimit {
  const counts = new Map<string, number>();
  let since = 0;
  return {
    limit({ key }) {
      if (Date.now() - since > MINUTE) {
        counts.clear();
        since = Date.now();
      }
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return Promise.resolve({ success: count <= PER_MINUTE });
    },
  };
}

/** One customer has a whole IPv6 network. */
export function callerOf({ headers }: Request): string {
  const address = headers.get('cf-connecting-ip') ?? '';
  const [start = '', end = ''] = address
    .split('::')
    .map((part) => part.split(':').filter(Boolean).join(':'));
  const zeros = ':0'.repeat(Math.max(0, 8 - `${start}:${end}`.split(':').filter(Boolean).length));
  return address.includes(':')
    ? `${start}${zeros}:${end}`.split(':').filter(Boolean).slice(0, 4).join(':')
    : address;
}
