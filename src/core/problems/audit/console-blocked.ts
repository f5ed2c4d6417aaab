import { CONSOLE_EXAMPLE, consoleFindings } from '../console-findings.ts';
import { CONSOLE_CODES } from '../console-triage.ts';
import type { AuditRule } from '../rule.ts';

export const consoleBlocked: AuditRule = {
  code: CONSOLE_CODES.blocked,
  area: 'pages',
  needs: ['list'],
  title: 'Search Console lists URLs as “Blocked by robots.txt”',
  advice: 'Allow the pages that should be in Google, and mark the other rules as intended.',
  examples: {
    invalid: { ...CONSOLE_EXAMPLE, reason: 'blocked' },
    valid: { ...CONSOLE_EXAMPLE, reason: 'other' },
  },
  check: (evidence) => consoleFindings('blocked', evidence),
};
