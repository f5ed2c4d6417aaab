import { offendersAmong } from '../../src/core/advice/server-rules/offenders.ts';
import { activityOf } from '../../src/core/evidence/logs/activity.ts';
import { parse } from '../../src/index.ts';
import { readAsLogs } from './logs.ts';

const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko)';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const android = (device) =>
  `Mozilla/5.0 (Linux; Android 13; ${device}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36`;

export const BROWSERS = [
  `${WINDOWS} Chrome/120.0.0.0 Safari/537.36`,
  `${WINDOWS} Chrome/120.0.0.0 Safari/537.36 Edg/120.0.0.0`,
  `${WINDOWS} Chrome/120.0.0.0 YaBrowser/24.1.0.0 Safari/537.36`,
  `${WINDOWS} Code/1.91.0 Chrome/122.0.6261.156 Electron/29.4.0 Safari/537.36`,
  `${WINDOWS} Cursor/0.45.0 Chrome/128.0.6613.186 Electron/32.2.6 Safari/537.36`,
  `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`,
  `${IPHONE} Mobile/15E148 [Pinterest/iOS]`,
  `${IPHONE} Mobile/15E148 [LinkedInApp]`,
  `${android('CUBOT KingKong 9')} WhatsApp/2.24.1`,
  android('Google Pixel 7'),
  'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
  'Opera/9.80 (Android; Opera Mini/7.5.33361/31.1448; U; en) Presto/2.8.119 Version/11.1010',
];

/** Whole user-agent strings that are a part of real ones. */
export const MISLEADING = [
  ...['Chrome/120.0', 'Google', 'Bot/1.0', 'Spider/2.0', 'http://a.example/bot', 'Safari/537.36'],
  ...[
    'Mobile',
    'Android',
    'compatible',
    'Code/1.0',
    'Cursor/1.0',
    'WhatsApp/2.0',
    'com',
    '.*',
    'é',
  ],
];

/** Each user-agent string requests one blocked URL, unless it comes with its own numbers of blocked and allowed hits. */
export async function offendersFor(senders) {
  const rows = senders.flatMap((sender) => {
    const [header, blocked = 1, allowed = 0] = [sender].flat();
    const row = (url) => `${JSON.stringify({ request_uri: url, http_user_agent: header })}\n`;
    return row('/cart').repeat(blocked) + row('/').repeat(allowed);
  });
  const { totals } = await readAsLogs(rows.join(''), {}, 1 << 16);
  return offendersAmong(activityOf(totals, parse('User-agent: *\nDisallow: /cart')));
}
