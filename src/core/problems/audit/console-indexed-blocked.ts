import { CONSOLE_EXAMPLE, consoleFindings } from '../console-findings.ts';
import { CONSOLE_CODES } from '../console-triage.ts';
import type { AuditRule } from '../rule.ts';

export const consoleIndexedBlocked: AuditRule = {
  code: CONSOLE_CODES.indexed,
  area: 'pages',
  needs: ['list'],
  title: 'Search Console lists URLs as “Indexed, though blocked by robots.txt”',
  advice:
    'Allow the pages that should be in Google. Give the others a noindex tag first, and then allow them too, so that Google sees it.',
  examples: {
    invalid: { ...CONSOLE_EXAMPLE, reason: 'indexed' },
    valid: { ...CONSOLE_EXAMPLE, reason: 'other' },
  },
  check: (evidence) => consoleFindings('indexed', evidence),
};
