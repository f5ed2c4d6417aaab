import { groupBy } from '../base/memo.ts';
import { count, formatNumber } from '../base/text/words.ts';
import { unwantedKindOf, unwantedKindOfUrl, type UnwantedKind } from '../effects/url-kinds.ts';
import { MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import type { ConsoleExport, ConsoleReason } from '../evidence/lists/search-console.ts';
import { hostOf } from '../robots/match/url.ts';
import { contentOf, type Line } from '../robots/syntax/scan.ts';
import { judgementIn, listIn, versionsOn, type Evidence } from './evidence.ts';
import { describesSite } from './gaps.ts';
import { allowanceOf } from './remedies.ts';
import type { Remedy } from './rule.ts';
import { silencerFor } from './silencers.ts';

// Search Console's URLs by the rule that blocks them, with the one question: should they be in Google?

export type ConsoleStep =
  | 'ask'
  | 'allow'
  | 'nothing'
  | 'keep'
  | 'noindex-first'
  | 'has-noindex'
  | 'request'
  | 'validate'
  | 'no-file';

export interface ConsoleGroup {
  /** An origin, or empty. */
  site: string;
  /** In the open file. */
  line: number | null;
  /** Empty where none blocks them. */
  rule: string;
  /** As the export has them. */
  urls: string[];
  /** Null until it is known. */
  isWanted: boolean | null;
  /** How we know, where the user did not say. */
  source: string;
  /** The code of the comment that answers No. */
  mark?: string;
  step: ConsoleStep;
  fix?: Remedy;
}

export interface ConsoleTriage extends Pick<ConsoleExport, 'date'> {
  reason: ConsoleReason;
  listed: number;
  /** Search Console's own count, which is more where it gave only examples. */
  total: number;
  /** In an order that no answer changes. */
  groups: ConsoleGroup[];
}

export const CONSOLE_CODES = { blocked: 'console-blocked', indexed: 'console-indexed-blocked' };

const PROTECTED_CODE = 'protected-url-blocked';

/** Any of these marks on a rule answers No. */
export const INTENDED_CODES = [...Object.values(CONSOLE_CODES), PROTECTED_CODE];

const KIND_NAMES: Record<UnwantedKind, string> = {
  cart: 'Cart or checkout',
  private: 'Admin or account pages',
  search: 'Internal search',
  session: 'Session ID',
  sort: 'Sort parameter',
  action: 'Action links',
};

/** Allowing these for a few indexed URLs would make a crawl trap. */
const ENDLESS: (UnwantedKind | undefined)[] = ['search', 'session', 'sort', 'action'];

/** The rule has to be for that kind, and each URL has to be of one: `/cart` blocks `/cartoons` too. */
function kindOf({ value }: Line, paths: readonly string[]): UnwantedKind | undefined {
  const kinds = paths.map(unwantedKindOfUrl);
  return kinds.every(Boolean) && (unwantedKindOf(value) || /[?=]/.test(value))
    ? kinds[0]
    : undefined;
}

/** `isSettled` is for those that need no answer, which come last. */
type Triaged = ConsoleGroup & { rows: number[]; isSettled: boolean };

function triageRule(
  evidence: Evidence,
  reason: ConsoleReason,
  host: string,
  line: Line,
  rows: number[],
): Omit<Triaged, 'site' | 'urls'>[] {
  const list = listIn(evidence);
  const { file } = versionsOn(evidence, host);
  const isOwn = host === evidence.host;
  const rule = contentOf(line);
  const isWantedByUser = Boolean(evidence.wantedRules?.includes(rule));
  const isMarked = (codes: string[]): boolean =>
    codes.some((code) => silencerFor(file, line.number, code));
  const { conflicts } = judgementIn(evidence);
  const removal: Remedy = {
    title: 'Remove the rule',
    request: {
      kind: 'rules',
      steps: [{ remove: rule, line: line.number }],
      agents: [MAIN_CRAWLER],
    },
  };

  return [...groupBy(rows, (row) => list.isProtected(row))].map(([isProtected, own]) => {
    // A No for the rule's other URLs is none for those with clicks or in a sitemap.
    const mark = isProtected ? PROTECTED_CODE : CONSOLE_CODES.blocked;
    const answer = isMarked(isProtected ? [mark] : INTENDED_CODES) ? false : isWantedByUser || null;
    const paths = own.map((row) => list.paths[row] ?? '');
    const kind = isProtected ? undefined : kindOf(line, paths);
    // Only a few pages are read, and they speak for the rest.
    const read = new Set(list.crawled);
    const seen = own.filter((row) => read.has(row));
    const saysNoindex = seen.length > 0 && seen.every((row) => conflicts.get(row) === 'noindex');
    const isWanted = answer ?? (isProtected || (kind || saysNoindex ? false : null));
    let step: ConsoleStep = isWanted ? 'allow' : isWanted === null ? 'ask' : 'nothing';
    if (step === 'nothing' && reason === 'indexed')
      step = ENDLESS.includes(kind) ? 'keep' : saysNoindex ? 'has-noindex' : 'noindex-first';
    let source = kind
      ? KIND_NAMES[kind]
      : saysNoindex
        ? `${count(seen.length, 'checked page says', 'checked pages say')} noindex`
        : '';
    if (isProtected)
      source = own.some((row) => list.inSitemap[row])
        ? 'They are in your sitemap'
        : 'They bring visitors';
    // The export has only examples, so an answer for the rule is one for all that it blocks.
    const isWhole = !isProtected && !unwantedKindOf(line.value) && !paths.some(unwantedKindOfUrl);
    const hasFix = isOwn && ['allow', 'has-noindex', 'noindex-first'].includes(step);
    return {
      ...{ rows: own, rule, isWanted, step, mark },
      isSettled: kind !== undefined,
      line: isOwn ? line.number : null,
      source: answer === null ? source : '',
      fix: !hasFix
        ? undefined
        : isWhole
          ? removal
          : allowanceOf(file, [MAIN_CRAWLER], paths, new Set()),
    };
  });
}

export function triagedIn(evidence: Evidence, reason: ConsoleReason): Triaged[] {
  const list = listIn(evidence);
  const all = [...list.console[reason]];
  if (all.length === 0 || !describesSite(evidence)) return [];
  const { lines, fileOf } = judgementIn(evidence);
  const groups = [...groupBy(all, (row) => hostOf(list.sites[row] ?? '') || evidence.host)].flatMap(
    ([host, onHost]) => {
      const site = list.sites[onHost[0] ?? 0] ?? '';
      const file = fileOf(site);
      return [...groupBy(onHost, (row) => Math.max(0, -(lines[row] ?? 0)))].flatMap(
        ([number, rows]) => {
          const line = file?.lines[number - 1];
          const step: ConsoleStep = !file
            ? 'no-file'
            : reason === 'blocked'
              ? 'request'
              : 'validate';
          const own = line
            ? triageRule(evidence, reason, host, line, rows)
            : [
                {
                  rows,
                  step,
                  line: null,
                  rule: '',
                  isWanted: null,
                  source: '',
                  isSettled: Boolean(file),
                },
              ];
          return own.map((group) => ({
            ...group,
            site,
            urls: group.rows.map((row) => list.urlAt(row)),
          }));
        },
      );
    },
  );
  return groups.sort(
    (a, b) => Number(a.isSettled) - Number(b.isSettled) || b.rows.length - a.rows.length,
  );
}

export function consoleTriageOf(evidence: Evidence): ConsoleTriage[] {
  const exports = evidence.list?.sources.flatMap((source) => source.console ?? []) ?? [];
  return (['indexed', 'blocked'] as const).flatMap((reason) => {
    const { size: listed } = listIn(evidence).console[reason];
    const { total = 0, date } = exports.findLast((each) => each.reason === reason) ?? {};
    return listed > 0
      ? {
          reason,
          listed,
          date,
          total: Math.max(total, listed),
          groups: triagedIn(evidence, reason),
        }
      : [];
  });
}

export function describeExamples({ listed, total }: ConsoleTriage): string | false {
  return (
    (total > listed || listed >= 1000) &&
    `Search Console gives at most 1,000 examples${total > listed ? `, so these are ${formatNumber(listed)} of ${count(total, 'affected page')}` : ''}.`
  );
}
