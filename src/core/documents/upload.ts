import { code, say, sentences, type Message } from '../base/text/message.ts';
import { count, list } from '../base/text/words.ts';
import { reportChanges } from '../effects/changes/change-report.ts';
import { describeRisks, summarizeChanges } from '../effects/changes/change-words.ts';
import { findFieldChanges } from '../effects/changes/other-fields.ts';
import { findSettingChanges } from '../effects/changes/setting-changes.ts';
import {
  cacheSignOf,
  hasIgnoredRules,
  isServerFailure,
  type SiteResponse,
} from '../evidence/site/site-response.ts';
import { everyone } from '../robots/crawlers/everyone.ts';
import {
  directive,
  FIELD_SPELLINGS,
  hasDirectives,
  type Field,
} from '../robots/readings/fields.ts';
import { SETTINGS } from '../robots/readings/settings.ts';
import { findCdnBlock, type CdnBlock } from '../robots/syntax/cdn-block.ts';
import { describeNoRobotsTxt } from '../robots/syntax/content-kind.ts';
import { parse, type RobotsFile } from '../robots/syntax/parse.ts';
import type { Line } from '../robots/syntax/scan.ts';
import { toUploadText } from '../robots/syntax/text-edit.ts';
import { additionsTo } from './install/additions.ts';
import { splitAtCdn } from './install/cdn-lines.ts';

/** The lines of one setting that two files do not share, or that reach other crawlers. */
export interface SettingDifference {
  field: Field;
  removed: string[];
  added: string[];
}

/** By their lines, and by what each crawler takes from them: of two delays, only the first counts. */
export function settingDifferences(
  before: RobotsFile,
  after: RobotsFile,
  audience = everyone(before, after),
): SettingDifference[] {
  const lines = findFieldChanges(before, after);
  const effects = findSettingChanges(before, after, audience);
  return SETTINGS.flatMap((field) => {
    const written = (isAdded: boolean): string[] =>
      lines
        .filter((line) => line.field === field && line.isAdded === isAdded)
        .map(({ text }) => text);
    const removed = written(false);
    const added = written(true);
    if (removed.length + added.length > 0) return { field, removed, added };
    const effect = effects.find((candidate) => candidate.field === field);
    const asLines = (values: string[]): string[] => values.map((value) => directive(field, value));
    return effect ? { field, removed: asLines(effect.lost), added: asLines(effect.gained) } : [];
  });
}

export function describeSettingDifferences(
  differences: readonly SettingDifference[],
): string | null {
  const names = differences.map(({ field }) => FIELD_SPELLINGS[field]);
  return names.length === 0 ? null : `The files differ in ${list(names, names.length)}.`;
}

/** What sets `after` apart. Empty where the two are proved the same, settings included. */
function differencesBetween(before: RobotsFile, after: RobotsFile): Message[] {
  const report = reportChanges(before, after);
  const settings = describeSettingDifferences(settingDifferences(before, after));
  if (report.result === 'same' && !settings) return [];
  return [
    ...describeRisks(report, 'present'),
    sentences(report.fields.length === 0 && settings, summarizeChanges(report, 'present')),
  ];
}

/** A block with no marker shows only by the whole draft following it. */
function unmarkedBlock(draft: RobotsFile, live: RobotsFile): CdnBlock | null {
  const content = ({ lines }: RobotsFile): Line[] => lines.filter(({ form }) => form !== 'blank');
  const own = content(draft);
  const served = content(live);
  const last = served[served.length - own.length - 1];
  const follows = own.every((line, at) => line.text === served.at(at - own.length)?.text);
  return last && own.length > 0 && follows
    ? {
        provider: 'A CDN, a plug-in or an earlier version',
        lastLine: last.number,
        ownersText: draft.text,
      }
    : null;
}

export interface UploadCheck {
  /** The site does just what the draft says. */
  isConfirmed: boolean;
  headline: string;
  details: Message[];
}

function failed(headline: string, ...details: Message[]): UploadCheck {
  return { isConfirmed: false, headline, details };
}

/** An answer that keeps crawlers from the file, or hides from us whether it is there. */
function faultIn(response: SiteResponse): UploadCheck | null {
  const { status } = response;
  if (response.isChallenge)
    return failed('The upload could not be checked: a firewall answered with its test for bots.');
  if (isServerFailure(status))
    return failed(
      `The live robots.txt answers with status ${status}.`,
      'Google stops crawling a site while this lasts. Fix the server, then check again.',
    );
  if (hasIgnoredRules(response))
    return failed(
      `Crawlers ignore the live robots.txt, because it has status ${status}.`,
      'Make /robots.txt answer with status 200.',
    );
  if (status !== 401 && status !== 403) return null;
  return failed(
    `The upload could not be checked: the site refused with status ${status}.`,
    'If crawlers are refused too, they ignore your file. Check its permissions and your firewall.',
  );
}

/**
 * Whether a site serves a draft. `baseline` is what it served before, where that is known, and
 * `response` is how `live` came, where it was fetched.
 */
export function checkUpload(
  draft: RobotsFile,
  live: RobotsFile,
  baseline?: RobotsFile,
  response?: SiteResponse,
): UploadCheck {
  const fault = response && faultIn(response);
  if (fault) return fault;
  const isLive = (file?: RobotsFile): boolean =>
    file !== undefined && toUploadText(file.text) === toUploadText(live.text);
  if (isLive(draft))
    return {
      isConfirmed: true,
      headline: 'Upload confirmed: the site serves your file.',
      details: [],
    };

  const differences = differencesBetween(draft, live);
  const compared = differences.map((message, at) =>
    sentences(
      at === 0 &&
        'Here is how the live file differs from your draft, with the live file’s line numbers.',
      message,
    ),
  );
  const block = findCdnBlock(live) ?? unmarkedBlock(draft, live);
  const behind = block
    ? differencesBetween(parse(splitAtCdn(draft, live).own), parse(block.ownersText))
    : differences;
  const cacheSign = response && cacheSignOf(response);
  if (cacheSign && differences.length > 0 && behind.length > 0)
    return failed(
      'The site sends a cached copy, which is different from your version.',
      say`It has the header ${code(cacheSign)}. Clear /robots.txt from the cache of your CDN or caching plug-in, then check again.`,
      ...compared,
    );
  if (live.text.trim() === '' || describeNoRobotsTxt(live))
    return failed(
      differences.length > 0
        ? 'Not uploaded: the site has no robots.txt.'
        : 'The site has no robots.txt. For crawlers, that has the same effect as your file.',
      ...compared,
    );
  if (differences.length === 0)
    return {
      isConfirmed: true,
      headline:
        'Upload confirmed: the live robots.txt has different text, but the same effect as your version.',
      details: [],
    };
  if (isLive(baseline))
    return failed(
      'Not live yet: the site still serves the old file.',
      'If you have uploaded it, clear the cache of your CDN or caching plug-in.',
      ...compared,
    );

  if (!block)
    return failed(
      hasDirectives(draft) && additionsTo(live, draft) === ''
        ? 'The live robots.txt has all of your lines, and others too.'
        : 'The live robots.txt is different from your version.',
      ...compared,
    );
  const effect = differencesBetween(parse(block.ownersText), live);
  const added = sentences(
    `${block.provider} puts ${count(block.lastLine, 'line')} before your site’s own file.`,
    ...(effect.length > 0 ? effect : ['They change nothing.']),
  );
  return behind.length === 0
    ? failed(
        'Your file is live, but extra lines are added to it.',
        added,
        'Uploading again will not remove those lines. Turn them off in the service that adds them.',
      )
    : failed(
        'The live robots.txt is different from your version.',
        added,
        sentences('The rest of the file is also different from your version.', ...behind),
      );
}
