import { MAIN_ENGINES } from '../effects/access/site-blocks.ts';
import { MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import type { Origin } from './result.ts';
import type { Certainty, Harm, Severity } from './rule.ts';

/** What decides how grave a harm is, beyond what its rule saw. */
export interface Situation {
  origin: Origin | undefined;
  certainty: Certainty;
  crawlers: readonly string[];
  isOtherHost: boolean;
  /** Google is kept from URLs of this host that have clicks or visits. */
  losesClicks: boolean;
}

/** A code that no rule has. It is what a harm is called in some situation. */
export interface ContextCode {
  code: string;
  title: string;
  advice: string;
}

export const NEWLY_BLOCKED = {
  code: 'newly-blocked',
  title: 'Your edit blocks the site, important pages or the files that they need',
  advice: 'Take back the change, or narrow the rule to the URLs that you meant.',
};

export const LIVE_SITE_CLOSED = {
  code: 'live-site-closed',
  title: 'Your live site is blocked from Google today',
  advice: 'Remove the rule, and upload the file.',
};

export const HOST_CLOSED = {
  code: 'host-closed',
  title: 'Another host of your site is blocked from Google',
  advice: 'Remove the rule from that host’s robots.txt, or mark the host as staging if it is one.',
};

export const CONTEXT_CODES: ContextCode[] = [NEWLY_BLOCKED, LIVE_SITE_CLOSED, HOST_CLOSED];

const isForGoogle = ({ crawlers }: Situation): boolean => crawlers.includes(MAIN_CRAWLER);

/** What a page was seen to load keeps its own code, whenever it was blocked. */
const isNew = ({ origin, certainty }: Situation): boolean =>
  origin === 'edit' && certainty !== 'observed';

type Row = [
  harms: Harm[],
  applies: (situation: Situation) => boolean,
  severity: Severity,
  code?: ContextCode,
];

/** The first row that applies counts. With none, a finding keeps the code and the severity that its rule gave it. */
const TABLE: Row[] = [
  [['site'], (it) => isForGoogle(it) && it.isOtherHost, 'error', HOST_CLOSED],
  [['site'], (it) => isForGoogle(it) && it.origin === 'fixed', 'info', LIVE_SITE_CLOSED],
  [['site'], (it) => isForGoogle(it) && it.origin === 'live', 'error', LIVE_SITE_CLOSED],
  [
    ['site', 'home-page', 'pages', 'code'],
    (it) => isNew(it) && it.crawlers.some((name) => MAIN_ENGINES.includes(name)),
    'error',
    NEWLY_BLOCKED,
  ],
  // Sites block other engines, and their images, on purpose too often for that to be an error.
  [['site', 'home-page', 'pages', 'llms', 'images'], isNew, 'warning', NEWLY_BLOCKED],
  [['site'], (it) => isForGoogle(it) && it.losesClicks, 'error'],
];

export function gradeOf(
  harm: Harm | undefined,
  situation: Situation,
): { severity: Severity; code?: ContextCode } | null {
  const [, , severity, code] =
    TABLE.find(([harms, applies]) => harm && harms.includes(harm) && applies(situation)) ?? [];
  return severity ? { severity, code } : null;
}

/** The codes that take more than the file to find. Lint has to know them without loading their rules. */
export const AUDIT_CODES = [
  ...'cdn-rules check-failed console-blocked console-indexed-blocked crawler-refused leads-to-blocked newly-allowed newly-blocked noindex-blocked not-checked page-broken preview-blocked protected-url-blocked redirect-blocked resource-blocked robots-cached robots-content-type robots-not-at-root robots-status site-noindex sitemap-broken sitemap-other-host staging-open'.split(
    ' ',
  ),
  ...CONTEXT_CODES.map(({ code }) => code),
];
