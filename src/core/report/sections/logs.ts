import { spanOf, type BotActivity } from '../../logs/activity.ts';
import {
  describeBreach,
  describeSpan,
  EVIDENCE_NOTE,
  formatBytes,
  formatShare,
  PROXY_CAUTION,
} from '../../logs/log-words.ts';
import { isBehindProxy } from '../../logs/totals.ts';
import { describeLeftOut, titleOfSuggestion } from '../../logs/waste/suggest.ts';
import { code, joinedBy, say, sentences, type Message } from '../../text/message.ts';
import { clip, count, formatNumber } from '../../text/words.ts';
import { aside, bullets, paragraph, section, subsection, table, type Block } from '../blocks.ts';
import { REPORT_CRAWLER, type LogDigest } from '../subject.ts';

const MAX_IGNORERS = 8;

function robotsIn({
  evidence,
}: LogDigest): (BotActivity & { judged: NonNullable<BotActivity['judged']> })[] {
  return evidence.flatMap(({ judged, ...visitor }) => (judged ? { ...visitor, judged } : []));
}

function savingOf(logs: LogDigest): string | null {
  const robots = robotsIn(logs).map(({ judged }) => judged);
  const sum = (amounts: number[]): number => amounts.reduce((a, b) => a + b, 0);
  const [hits, bytes] = [
    sum(robots.map(({ saved }) => saved.hits)),
    sum(robots.map(({ saved }) => saved.bytes)),
  ];
  if (hits === 0) return null;
  const share = formatShare(hits, sum(robots.map(({ own }) => own.hits)));
  return `The new file would have saved ${count(hits, 'request')}${bytes > 0 ? ` and ${formatBytes(bytes)}` : ''}, which is ${share} of crawlers’ own requests.`;
}

export function describeVisits(logs: LogDigest): Message {
  const robots = robotsIn(logs);
  const days = describeSpan(spanOf(logs.evidence));
  const hits = robots.reduce((sum, visitor) => sum + visitor.hits, 0);
  return sentences(
    `In the server’s logs${days && ` of ${days}`}, ${count(robots.length, 'crawler')} made ${count(hits, 'request')}.`,
    savingOf(logs),
  );
}

export function logsSection(logs: LogDigest): Block[] {
  const robots = robotsIn(logs);
  const figure = (amount: number | null): string => (amount ? formatNumber(amount) : '');
  const visits = robots.map(
    ({ name, hits, bytes, unverified, judged: { robotsTxtReads, blocked, saved, own } }) => [
      clip(name, 40),
      formatNumber(hits),
      figure(unverified),
      bytes > 0 ? formatBytes(bytes) : '',
      robotsTxtReads > 0 ? 'yes' : 'no',
      formatNumber(blocked),
      saved.hits > 0 ? `${formatShare(saved.hits, own.hits)} (${formatNumber(saved.hits)})` : '',
    ],
  );
  const breaches = robots.flatMap(({ name, judged }) =>
    judged.breaches.slice(0, 1).map((breach) => {
      const others = judged.breaches.length - 1;
      return sentences(
        say`${clip(name, 40)}: ${describeBreach(breach, code(breach.text))}`,
        others > 0 && `It went against ${count(others, 'other rule')} too.`,
      );
    }),
  );
  const suggestions = logs.suggestions
    .filter(({ risks }) => risks.length === 0)
    .map((suggestion) => [
      titleOfSuggestion(suggestion),
      joinedBy(', ', suggestion.rules.map(code)),
      sentences(...suggestion.cautions, suggestion.effect),
      count(suggestion.hits, 'request'),
    ]);
  const leftOut = logs.suggestions.filter(({ risks }) => risks.length > 0).map(describeLeftOut);
  return section('Who came', [
    paragraph(describeVisits(logs)),
    ...table(
      [
        'Crawler',
        'Requests',
        'Unverified',
        'Bytes',
        'Read the file',
        'Forbidden',
        'New file saves',
      ],
      visits,
    ),
    ...(isBehindProxy(logs.evidence) ? [aside(PROXY_CAUTION)] : []),
    ...subsection(
      'Who ignored the file',
      breaches.length > 0 ? [...bullets(breaches, MAX_IGNORERS), aside(EVIDENCE_NOTE)] : [],
    ),
    ...subsection(`What more rules would save ${REPORT_CRAWLER}`, [
      ...table(['Wasted on', 'Lines to add', 'Effect', 'Saves'], suggestions, 8),
      ...bullets(leftOut),
    ]),
  ]);
}
