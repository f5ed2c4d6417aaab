import { groupBy } from '../../base/memo.ts';
import { say, sentences } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { engineOf } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { isCode, kindByExtension, looksPrivate } from '../../effects/url-kinds.ts';
import type { Judgement } from '../../evidence/lists/judge.ts';
import { UrlList } from '../../evidence/lists/url-list.ts';
import { listIn, pagesReadIn } from '../evidence.ts';
import { blockedForSearch, onEachLine } from '../listed-urls.ts';
import type { AuditRule } from '../rule.ts';
import { shortfallsIn } from '../site-outcomes.ts';

/** A list can name a script that no public page loads, so only a recorded page makes it an error. */
const CASES = {
  loadedCode: {
    harm: 'code',
    severity: 'error',
    certainty: 'observed',
    noun: 'CSS or JavaScript file',
  },
  loadedData: {
    harm: 'data',
    severity: 'warning',
    certainty: 'observed',
    noun: 'font or data file',
  },
  loadedImage: { harm: 'images', severity: 'warning', certainty: 'observed', noun: 'image' },
  listedCode: {
    harm: 'code',
    severity: 'warning',
    certainty: 'listed',
    noun: 'CSS or JavaScript file',
  },
  listedImage: { harm: 'images', severity: null, certainty: 'listed', noun: 'image' },
} as const;

const LOADED = {
  stylesheet: CASES.loadedCode,
  script: CASES.loadedCode,
  font: CASES.loadedData,
  data: CASES.loadedData,
  image: CASES.loadedImage,
};

function caseOf(
  row: number,
  list: UrlList,
  { lines }: Judgement,
): (typeof CASES)[keyof typeof CASES] | null {
  const { resource, loadedBy } = list.facts.get(row) ?? {};
  // Only a page that is allowed needs its files.
  if (resource) return loadedBy?.every((page) => (lines[page] ?? 0) < 0) ? null : LOADED[resource];
  const path = list.paths[row] ?? '';
  const kind = kindByExtension(path);
  if (!kind || looksPrivate(path)) return null;
  return kind === 'image' ? CASES.listedImage : isCode(path) ? CASES.listedCode : null;
}

const SITE = { '/': '<link rel="stylesheet" href="/theme/site.css">' };

export const resourceBlocked: AuditRule = {
  code: 'resource-blocked',
  area: 'resources',
  needs: ['list'],
  title: 'Search engines can’t load files that your pages use',
  advice: 'Allow the files that public pages use.',
  examples: { invalid: { file: 'Disallow: /theme/', site: SITE }, valid: { site: SITE } },
  *check(evidence) {
    const list = listIn(evidence);
    for (const { crawlers, verdicts, rows: blocked } of blockedForSearch(evidence))
      for (const [found, rows] of groupBy(blocked, (row) => caseOf(row, list, verdicts))) {
        if (!found) continue;
        const isImage = found.harm === 'images';
        const engine = engineOf(crawlers);
        yield* onEachLine(
          evidence,
          rows,
          {
            ...found,
            crawlers,
            rank: isImage ? RANKS.otherServices : RANKS.rendering,
            loss: (urls) => count(urls.count, found.noun),
            title: (urls) => `${engine} can’t load ${count(urls.count, found.noun)}`,
            message: ({ example, pages }) =>
              isImage
                ? sentences(
                    say`Images such as ${example} can’t appear in search.`,
                    pages && say`They are on ${pages}.`,
                  )
                : say`${engine} needs files such as ${example} to render ${pages ?? 'the pages that use them'}.`,
            filter: isImage ? 'images' : 'assets',
          },
          verdicts,
        );
      }
  },
  // Pages name all their stylesheets and scripts, and most pages of a site name the same.
  rulesOut: (evidence) =>
    pagesReadIn(evidence).length * 2 >
    shortfallsIn(evidence).filter(({ areas }) => areas.includes('resources')).length
      ? [{ harm: 'code' }]
      : [],
};
