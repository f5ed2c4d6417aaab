import { jsonAsLines } from '../logs/json-document.ts';
import { AnyLayoutReader } from '../logs/line-reader.ts';
import { hashOf, OverlapFinder } from '../logs/overlaps.ts';
import { remembering, senderOf } from '../logs/senders.ts';
import { Intake, isClearUrl } from './intake.ts';
import { eachLineOf } from './lines.ts';
import { addToRun, countHits, writeLogHits, type HitsByAgent } from './log-hits.ts';

/** Takes each request's URL, and counts it for its own crawler. Its redacted copy holds only totals. */
export function readAccessLog(text: string, intake: Intake): () => string {
  const { report, list } = intake;
  report.kind = 'log';
  const layouts = new AnyLayoutReader(() => intake.skip('cut-line', ''));
  const agentOf = remembering((header) => {
    const { crawler, name } = senderOf(header);
    return crawler ? name : '';
  });
  const finder = new OverlapFinder(list.logs);
  let current: HitsByAgent = new Map();
  const counted = [current];
  eachLineOf(jsonAsLines(text), intake, (line) => {
    const read = layouts.read(line);
    if (read === null) return;
    // No example, since a line holds a visitor's address.
    if (typeof read === 'string') return read === 'heading' || intake.skip(read, '');
    const { site, target, header, hits, day } = read;
    // Without a date, the same line in two files need not be the same request.
    if (day !== null && finder.see(hashOf(line))) {
      current = new Map();
      counted.push(current);
    }
    const isOnSite = site !== null && target.startsWith('/') && isClearUrl(`${site}/`);
    const index = intake.take(isOnSite ? site + target : target);
    if (index !== undefined) addToRun(current, header === null ? '' : agentOf(header), index, hits);
  });
  layouts.end();
  const { marks, sharedWith, hasStrays } = finder.finish();
  const runs = counted.map((byAgent, index) => ({ sharedWith: sharedWith[index] ?? [], byAgent }));
  const log = { id: Math.random(), marks, hasStrays, runs };
  countHits(log, intake);
  return () => writeLogHits(log, list);
}
