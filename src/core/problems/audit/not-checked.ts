import { sentences } from '../../base/text/message.ts';
import { describeOtherContent } from '../../robots/syntax/content-kind.ts';
import { placeholderIn, readingGapsIn } from '../gaps.ts';
import { SOURCE_NAMES } from '../result.ts';
import type { AuditRule } from '../rule.ts';

export const notChecked: AuditRule = {
  code: 'not-checked',
  area: null,
  needs: ['file'],
  title: 'What you gave could not be checked',
  advice:
    'Check that the file is a robots.txt, and that its host is the host of your URLs and logs.',
  examples: {
    invalid: { list: 'https://other.example/a' },
    valid: { list: 'https://shop.example/a' },
  },
  *check(evidence) {
    // A text of a known kind is `not-robots-txt`, and a stand-in is nobody's file.
    const isFileTold = Boolean(placeholderIn(evidence) ?? describeOtherContent(evidence.file.text));
    for (const { source, state, cautions } of readingGapsIn(evidence)) {
      if (state !== 'failed' || source === 'site' || (source === 'file' && isFileTold)) continue;
      const title = `Nothing in ${SOURCE_NAMES[source]} could be checked`;
      yield { severity: 'error', title, message: sentences(...cautions), subjects: [source] };
    }
  },
};
