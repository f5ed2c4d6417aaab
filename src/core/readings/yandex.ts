import type { Reading } from './reading.ts';
import { standard } from './standard.ts';

/** The standard, but for what others recorded from Yandex's online tester in July 2026. */
export const yandex: Reading = {
  ...standard,
  label: 'Yandex',
  caveat:
    'Rule priority for Yandex is based on its robots.txt tester, not its documentation. It is unconfirmed whether its crawler behaves the same way.',
  lengthOf: (pattern) => pattern.replace(/\*|\$$/g, '').length,
  emptyRule: (field) => (field === 'disallow' ? { field: 'allow', pattern: '/' } : null),
};
