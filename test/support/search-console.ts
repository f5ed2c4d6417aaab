import { strToU8, zipSync } from 'fflate';

export const SITE = 'https://www.shop.example';
export const BLOCKED = 'Blocked by robots.txt';
export const INDEXED = 'Indexed, though blocked by robots.txt';

/** The ZIP that Search Console gives for one reason. */
export function exportOf(reason, paths, total = paths.length) {
  const rows = paths.map((path) => `${path.startsWith('/') ? SITE : ''}${path},2026-12-21\n`);
  const files = {
    'Chart.csv': `Date,Affected pages\n2026-12-29,1\n2026-12-30,${total}`,
    'Table.csv': `URL,Last crawled\n${rows.join('')}`,
    ...(reason && {
      'Metadata.csv': `\uFEFFProperty,Value\r\nSitemap,All known pages\r\nIssue,"${reason}"`,
    }),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
}
