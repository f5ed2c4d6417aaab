import { code, say } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import { setAiPolicy } from '../../edits/ai-policy.ts';
import { crawlersToName, ownName } from '../../edits/groups.ts';
import { Refusal, Revision } from '../../edits/revision.ts';
import { nameOf, searchCatalogue } from '../../robots/crawlers/catalogue.ts';
import { directive, disallow } from '../../robots/readings/fields.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import { parse } from '../../robots/syntax/parse.ts';
import { patternsFor, type PathKind } from './typed-paths.ts';

export interface Template {
  name: string;
  /** The one thing that the user fills in. */
  blank?: { label: string; example: string; takesCrawlers?: boolean };
  /** Throws a `Refusal` where the value will not do. */
  write: (value: string) => string[];
}

export function fillIn(template: Template, value = template.blank?.example ?? ''): string {
  return `${template.write(value).join('\n')}\n`;
}

const EVERYONE_ELSE_IN = [
  '',
  '# All other crawlers can crawl the whole site.',
  'User-agent: *',
  'Disallow:',
];

function rulesFor(typed: string, kind: PathKind): string[] {
  const patterns = patternsFor(typed, kind);
  if (patterns.length === 0) throw new Refusal(`Type the path of a ${kind}.`);
  return disallow(...patterns);
}

/** The User-agent lines for some typed names, below a note of who else will follow them. */
function groupFor(typed: string): string[] {
  const crawlers = crawlersToName(typed);
  const agents = crawlers.map((crawler) => directive('user-agent', ownName(crawler)));
  const file = parse(agents.join('\n'));
  const followers = searchCatalogue('')
    .filter((other) => !crawlers.includes(other) && selectGroups(file, other).groups.length > 0)
    .map(nameOf);
  return [
    ...(followers.length > 0 ? [`# This group also applies to ${list(followers, Infinity)}.`] : []),
    ...agents,
  ];
}

export const basics: Template[] = [
  {
    name: 'Allow all',
    write: () => ['# All crawlers can crawl the whole site.', 'User-agent: *', 'Disallow:'],
  },
  {
    name: 'Block all (staging)',
    write: () => [
      '# For a staging site only: on a live site, this blocks every search engine.',
      '# It hides nothing. To keep a site private, put it behind a password.',
      'User-agent: *',
      'Disallow: /',
    ],
  },
  {
    name: 'Block a folder',
    blank: { label: 'Folder', example: '/drafts/' },
    write: (value) => [
      '# Block this folder. Other paths that start with the same letters stay allowed.',
      'User-agent: *',
      ...rulesFor(value, 'folder'),
    ],
  },
  {
    name: 'Block a page',
    blank: { label: 'Page', example: '/thank-you' },
    write: (value) => [
      '# Block this page. The $ marks the end of the URL, so longer paths stay allowed.',
      'User-agent: *',
      ...rulesFor(value, 'page'),
    ],
  },
  {
    name: 'Block a file type',
    blank: { label: 'File type', example: 'pdf' },
    write(value) {
      const extension = /^\*?\.?(\w+(?:\.\w+)?)$/.exec(value.trim())?.[1];
      if (!extension) throw new Refusal(say`Type one file extension, such as ${code('pdf')}.`);
      return [
        '# Block these files, with or without a query. Rules are case-sensitive.',
        'User-agent: *',
        ...disallow(`/*.${extension}$`, `/*.${extension}?`),
      ];
    },
  },
  {
    name: 'Block one crawler',
    blank: { label: 'Crawler', example: 'AhrefsBot', takesCrawlers: true },
    write: (value) => [
      '# Block this crawler from the whole site.',
      ...groupFor(value),
      'Disallow: /',
      ...EVERYONE_ELSE_IN,
    ],
  },
  {
    name: 'Allow only one crawler',
    blank: { label: 'Crawler', example: 'Googlebot', takesCrawlers: true },
    write: (value) => [
      '# This crawler can crawl the whole site.',
      ...groupFor(value),
      'Disallow:',
      '',
      '# Block all other crawlers, including other search engines.',
      'User-agent: *',
      'Disallow: /',
    ],
  },
  {
    name: 'No AI training',
    write() {
      const revision = new Revision(
        parse(
          '# Search engines and AI search can crawl the whole site.\nUser-agent: *\nDisallow:\n',
        ),
      );
      setAiPolicy(revision, { 'ai-training': 'block' });
      return revision.file.text.trimEnd().split('\n');
    },
  },
];
