import { count } from '../../base/text/words.ts';
import { isChallenge } from './answers.ts';
import type { Answer, Fetcher, FetchRequest, NoAnswer } from './fetcher.ts';

export const MAX_AT_ONCE = 4;
const BUSY = [429, 503];
/** A host that asks for a longer wait is left alone. */
const MAX_WAIT_SECONDS = 5;
/** So is one that is busy, or stalls, this many times. */
const MAX_STRIKES = { busy: 4, timeout: 2 };

/** Asks a few things at a time, backs off from a busy host, and gives up on one that stalls. */
export class PoliteFetcher {
  private running = 0;
  private limit = MAX_AT_ONCE;
  private readonly waiting: (() => void)[] = [];
  private readonly strikes = new Map<string, number>();
  /** By host or queue, why it is asked no more. */
  private readonly stops = new Map<string, string>();
  private pause: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly fetcher: Fetcher,
    private readonly sleep: (milliseconds: number) => Promise<void>,
    private readonly now: number,
  ) {}

  /** `queue` names the requests that stand or fall together, such as one host's sitemaps. */
  async fetch(request: FetchRequest, queue: string): Promise<Answer | NoAnswer> {
    const { host } = new URL(request.url);
    while (this.running >= this.limit) await new Promise<void>((go) => this.waiting.push(go));
    this.running++;
    try {
      let answer: Answer | NoAnswer | undefined;
      for (let attempt = 0; attempt < 2; attempt++) {
        await this.pause;
        const stop = this.stops.get(host) ?? this.stops.get(queue);
        if (stop) return answer ?? { failure: stop, cause: 'ours' };
        answer = await this.fetcher(request);
        // Under a crawler's name, a 429 is the answer that is looked for.
        if (request.userAgent) break;
        if ('failure' in answer) {
          if (answer.cause === 'timeout')
            this.strike(
              queue,
              MAX_STRIKES.timeout,
              'It was not requested, because the site had stopped answering.',
            );
          break;
        }
        if (!BUSY.includes(answer.status) || isChallenge(answer)) break;
        this.backOff(host, answer.headers['retry-after']);
      }
      return answer as Answer | NoAnswer;
    } finally {
      this.running--;
      this.waiting.shift()?.();
    }
  }

  /** `retryAfter` is that header: a number of seconds, or a date. */
  backOff(host: string, retryAfter = ''): void {
    const asked = /^\s*\d+\s*$/.test(retryAfter)
      ? Number(retryAfter)
      : (Date.parse(retryAfter) - this.now) / 1000;
    const seconds = Math.max(1, Math.ceil(asked) || 1);
    this.limit = 1;
    if (seconds > MAX_WAIT_SECONDS)
      this.stops.set(
        host,
        `It was not requested, because the site asked us to wait ${count(seconds, 'second')}.`,
      );
    else
      this.strike(
        host,
        MAX_STRIKES.busy,
        'It was not requested, because the site asked for fewer requests.',
      );
    if (!this.stops.has(host)) this.pause = Promise.all([this.pause, this.sleep(seconds * 1000)]);
  }

  private strike(key: string, most: number, reason: string): void {
    const strikes = (this.strikes.get(key) ?? 0) + 1;
    this.strikes.set(key, strikes);
    if (strikes >= most && !this.stops.has(key)) this.stops.set(key, reason);
  }
}
