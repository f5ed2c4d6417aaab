export interface FetchRequest {
  url: string;
  /** A longer body is cut off there. */
  maxBytes: number;
  /** Without this a redirect is the answer, so that nothing unforeseen is requested. */
  followsRedirects: boolean;
  userAgent?: string;
}

export interface Answer {
  /** 0 for a redirect that a browser will not show. */
  status: number;
  finalUrl: string;
  /** By their names in lower case. A repeated one has a line for each value, where they can be told apart. */
  headers: Record<string, string>;
  /** The status of each redirect that was followed, where that is known. */
  redirects?: number[];
  hasTooManyRedirects?: boolean;
  /** Whatever the status. */
  body: Uint8Array;
  isCut: boolean;
}

export interface NoAnswer {
  /** A whole sentence. */
  failure: string;
  /** `ours` says nothing about the site, as with CORS, a proxy or a host that may not be asked. */
  cause: 'timeout' | 'site' | 'ours';
}

/** A way to GET a URL, with no cookies. It takes and gives plain data, so it can cross threads and windows. */
export type Fetcher = (request: FetchRequest) => Promise<Answer | NoAnswer>;

export const MAX_AT_ONCE = 4;
const BUSY = [429, 503];
const MAX_WAIT_SECONDS = 5;
/** After so many, a host is left alone. */
const MAX_STRIKES = { busy: 4, timeout: 2 };

/** Asks a few things at a time, backs off from a busy host, and gives up on one that stalls. */
export class PoliteFetcher {
  private running = 0;
  private limit = MAX_AT_ONCE;
  private readonly waiting: (() => void)[] = [];
  private readonly strikes = new Map<string, number>();
  private pause: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly fetcher: Fetcher,
    private readonly sleep: (milliseconds: number) => Promise<void>,
  ) {}

  /** `queue` names the requests that stand or fall together, such as one host's sitemaps. */
  async fetch(request: FetchRequest, queue: string): Promise<Answer | NoAnswer> {
    while (this.running >= this.limit) await new Promise<void>((go) => this.waiting.push(go));
    this.running++;
    try {
      const first = await this.attempt(request, queue);
      return 'status' in first && BUSY.includes(first.status) && !isChallenge(first)
        ? await this.attempt(request, queue)
        : first;
    } finally {
      this.running--;
      this.waiting.shift()?.();
    }
  }

  private async attempt(request: FetchRequest, queue: string): Promise<Answer | NoAnswer> {
    await this.pause;
    const keys = { busy: `busy ${new URL(request.url).host}`, timeout: `timeout ${queue}` };
    const isOut = (kind: keyof typeof keys): boolean =>
      (this.strikes.get(keys[kind]) ?? 0) >= MAX_STRIKES[kind];
    const strike = (kind: keyof typeof keys): void =>
      void this.strikes.set(keys[kind], (this.strikes.get(keys[kind]) ?? 0) + 1);
    if (isOut('busy')) return { failure: 'The site asked for fewer requests.', cause: 'ours' };
    if (isOut('timeout')) return { failure: 'The site had stopped answering.', cause: 'ours' };

    const answer = await this.fetcher(request);
    if ('failure' in answer) {
      if (answer.cause === 'timeout') strike('timeout');
    } else if (BUSY.includes(answer.status) && !isChallenge(answer)) {
      strike('busy');
      this.limit = 1;
      const seconds = Math.min(MAX_WAIT_SECONDS, Number(answer.headers['retry-after']) || 1);
      if (!isOut('busy')) this.pause = this.sleep(seconds * 1000);
    }
    return answer;
  }
}

const CHALLENGE_TITLE =
  /<title[^>]*>\s*(?:just a moment|attention required|one moment, please|checking your browser|vercel security checkpoint|ddos-guard|making sure you.{1,6}re not a bot|pardon our interruption|human verification)/i;

/** A firewall's page that tests for bots. Its own noindex says nothing about the page that it hides. */
export function isChallenge({ headers, body }: Answer): boolean {
  const actions = ['cf-mitigated', 'x-vercel-mitigated', 'x-amzn-waf-action', 'sg-captcha'];
  return (
    actions.some((name) => /challenge|captcha/i.test(headers[name] ?? '')) ||
    CHALLENGE_TITLE.test(new TextDecoder().decode(body.subarray(0, 4096)))
  );
}
