import { cpus } from 'node:os';
import { corpus } from '../support/corpus.ts';
import { analysis } from './analysis.ts';
import { audit } from './audit.ts';
import { keystroke } from './keystroke.ts';
import { list } from './list.ts';
import { logs } from './logs.ts';
import { lsp } from './lsp.ts';
import { matcher } from './matcher.ts';
import { site } from './site.ts';
import { start } from './start.ts';

const BENCHMARKS = { keystroke, analysis, matcher, start, list, audit, site, logs, lsp };

if (!corpus) {
  console.error('Set ROBOTS_CORPUS to the folder of real files. See docs/performance.md.');
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(BENCHMARKS)) {
  console.log(`\n${name}`);
  console.table(await BENCHMARKS[name]());
}
