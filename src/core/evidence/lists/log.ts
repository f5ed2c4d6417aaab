import { toCsv } from '../../base/bytes/csv.ts';
import { getOrCreate } from '../../base/memo.ts';
import { jsonAsLines } from '../logs/json-document.ts';
import { AnyLayoutReader } from '../logs/line-reader.ts';
import { remembering, senderOf } from '../logs/senders.ts';
import { Intake, isClearUrl } from './intake.ts';
import { eachLineOf } from './lines.ts';

/** Takes each request's URL, and counts it for its own crawler. Its redacted copy is a table of totals. */
export function readAccessLog(text: string, intake: Intake): () => string {
  const { report, list } = intake;
  report.kind = 'log';
  const layouts = new AnyLayoutReader(() => intake.skip('cut-line', ''));
  const agentOf = remembering((header) => {
    const { crawler, name } = senderOf(header);
    return crawler ? name : '';
  });
  const totals = new Map<string, Map<number, number>>();
  eachLineOf(jsonAsLines(text), intake, (line) => {
    const read = layouts.read(line);
    if (read === null) return;
    // No example, since a line holds a visitor's address.
    if (typeof read === 'string') return read === 'heading' || intake.skip(read, '');
    const { site, target, header, hits } = read;
    const isOnSite = site !== null && target.startsWith('/') && isClearUrl(`${site}/`);
    const index = intake.take(isOnSite ? site + target : target);
    if (index === undefined) return;
    const agent = header === null ? '' : agentOf(header);
    const own = getOrCreate(totals, agent, () => new Map<number, number>());
    return own.set(index, (own.get(index) ?? 0) + hits);
  });
  layouts.end();
  const crawlers = [...totals].filter(([agent]) => agent !== '');
  for (const [agent, own] of crawlers) list.addHits(agent, own);
  if (crawlers.length === 0)
    report.caution ??= 'It has no crawler’s user-agent, so its URLs have no hits.';
  return () =>
    toCsv([
      ['URL', 'User-agent', 'Hits'],
      ...[...totals].flatMap(([agent, own]) =>
        [...own].map(([index, hits]) => [list.urlAt(index), agent, hits]),
      ),
    ]);
}
