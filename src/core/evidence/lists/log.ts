import { getOrCreate } from '../../base/memo.ts';
import { jsonAsLines } from '../logs/json-document.ts';
import { AnyLayoutReader } from '../logs/line-reader.ts';
import { hashOf, logsSharing, MarkTaker, OverlapFinder, STRAY_LINES } from '../logs/overlaps.ts';
import { remembering, senderOf } from '../logs/senders.ts';
import { Intake, isClearUrl } from './intake.ts';
import { eachLineOf } from './lines.ts';
import { addToRun, countHits, writeLogHits, type HitRun } from './log-hits.ts';

/** Takes each request's URL, and counts it for its own crawler. Its redacted copy holds only totals. */
export function readAccessLog(text: string, intake: Intake): () => string {
  const { report, list } = intake;
  report.kind = 'log';
  const layouts = new AnyLayoutReader(() => intake.skip('cut-line', ''));
  const agentOf = remembering((header) => {
    const { crawler, name } = senderOf(header);
    return crawler ? name : '';
  });
  const markTaker = new MarkTaker();
  const finder = new OverlapFinder(list.logs);
  /** By how many dated requests come before each. */
  const runs = new Map<number, HitRun>();
  let position = 0;
  const startRun = (): HitRun =>
    getOrCreate(runs, position, () => ({ sharedWith: [], byAgent: new Map() }));
  let run = startRun();
  eachLineOf(jsonAsLines(text), intake, (line) => {
    const read = layouts.read(line);
    if (read === null) return;
    // No example, since a line holds a visitor's address.
    if (typeof read === 'string') return read === 'heading' || intake.skip(read, '');
    const { site, target, header, hits, day } = read;
    // Without a date, the same line in two files need not be the same request.
    if (day !== null) {
      const hash = hashOf(line);
      if (finder.see(hash)) run = startRun();
      markTaker.add(hash);
      position++;
    }
    const isOnSite = site !== null && target.startsWith('/') && isClearUrl(`${site}/`);
    const index = intake.take(isOnSite ? site + target : target);
    if (index !== undefined) addToRun(run, header === null ? '' : agentOf(header), index, hits);
  });
  layouts.end();
  const { overlaps, hasStrays } = finder.finish();
  if (hasStrays) report.caution ??= STRAY_LINES;
  for (const [start, each] of runs) each.sharedWith = logsSharing(overlaps, start);
  const log = { id: Math.random(), marks: markTaker.marks, runs: [...runs.values()] };
  countHits(log, intake);
  return () => writeLogHits(log, list);
}
