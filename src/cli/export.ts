import { say, type Message } from '../core/base/text/message.ts';
import { install } from '../core/documents/install/install.ts';
import type { Way } from '../core/evidence/platforms/platform.ts';
import { ANY_PLATFORM, platformWithId } from '../core/evidence/platforms/table.ts';
import { audit } from '../core/problems/audit.ts';
import { concernsOf } from '../core/problems/result.ts';
import { gatherEvidence } from './evidence.ts';
import { printFile, printToStderr, warn, type ExitCode } from './output.ts';

function stepsOf({ before = [], put, after = [] }: Way): Message[] {
  return [...before, put, ...after].map((step, index) => say`${index + 1}. ${step}`);
}

export async function exportFile(path: string, flags: { for: string }): Promise<ExitCode> {
  const { evidence } = await gatherEvidence(path, {}, { use: 'to-rewrite' });
  const { file } = evidence;
  const { ways } = platformWithId(flags.for) ?? ANY_PLATFORM;
  const { output, state, headline, differences, cautions, notes, otherWay } = install(file, {
    platform: flags.for,
  });
  if (output === null || state === 'partial') {
    [headline, ...differences.map((each) => say`  ${each}`)].forEach(printToStderr);
    const other = ways[otherWay ?? -1];
    if (other) {
      const id = other.format === 'plugin' ? 'wordpress' : ANY_PLATFORM.id;
      printToStderr(`Run export with --for ${id} instead, and take these steps.`);
      stepsOf(other).forEach(printToStderr);
    } else if (output !== null)
      [...stepsOf(ways[0]), ...output.trimEnd().split('\n'), ...notes].forEach(printToStderr);
    return 1;
  }
  printFile(output);
  concernsOf(audit(evidence)).forEach(warn);
  [...cautions, ...stepsOf(ways[0]), headline, ...notes].forEach(printToStderr);
  printToStderr(
    'Then check the upload: run compare --strict with this file and the URL of your site.',
  );
  return 0;
}
