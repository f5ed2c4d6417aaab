import type { Reading } from './reading.ts';
import { standard } from './standard.ts';

/** The standard, but for what others recorded from the tester in Bing Webmaster Tools in 2026. */
export const bing: Reading = {
  ...standard,
  label: 'Bing',
  caveat:
    'Results for Bing are based on its robots.txt tester, not its documentation. It is unconfirmed whether its crawler behaves the same way.',
  endsNames: ({ form }) => form === 'colon',
};
