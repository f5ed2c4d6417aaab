import { groupBy } from '../../base/memo.ts';
import { isFolderOf, parameterReader, type ParameterKind } from '../../effects/url-kinds.ts';
import { remembering } from '../../evidence/logs/senders.ts';
import type { TemplateFinder } from './templates.ts';
import { OPEN_KINDS, TRAP_KINDS, type PatternKind, type Trait } from './traits.ts';
import { isLiteral, NAMELESS, type Pair, type UrlParts } from './url-parts.ts';

function parameterTrait(kind: PatternKind, { name, value }: Pair, mark = ''): Trait {
  if (name === NAMELESS) return { kind, subject: '?', label: '?{word}', endings: ['?'] };
  const text = `${name}=${mark}`;
  const subject = mark ? text : name.replace(/^;/, '');
  if (name.startsWith(';')) return { kind, subject, label: text, endings: [text] };
  const forms = value === null ? [`${name}$`, `${name}&`] : [text];
  return {
    kind,
    subject,
    label: `?${value === null ? name : text}`,
    endings: forms.flatMap((form) => [`?${form}`, `?*&${form}`]),
    isLocal: kind === 'search' || value === null,
  };
}

/** Two filters, or one with several values. A rule for that leaves a lone filter allowed. */
function stackOf([first, second]: readonly Pair[]): Trait | null {
  const separator = /,|%2C|%7C|\//.exec(first?.value ?? '')?.[0];
  if (!first || !(second ?? separator)) return null;
  // One rule does for a whole family, such as WooCommerce's `filter_color` and `filter_size`.
  const start = ({ name }: Pair): string =>
    /^(?:filters?|facets?|pf|f)(?:[_.[]|%5B)/.exec(name)?.[0] ?? `${name}=`;
  const ending = `?*${start(first)}*${second ? `&${start(second)}` : separator}`;
  return {
    kind: 'filter',
    subject: 'filters',
    label: '?{filter}&{filter}…',
    endings: [ending],
    isLocal: true,
  };
}

/** What a parameter is on one template. */
interface Role {
  kind: ParameterKind | undefined;
  /** How many URLs have it. Where a URL has several, the most common names its pattern. */
  size: number;
}

const MIN_AGREEING = 0.95;
/** A site offers few sort orders. With more values, `sort` names something else. */
const MAX_SORT_ORDERS = 40;

const readerOf = remembering(parameterReader);

function roleOf(uses: readonly { url: UrlParts; pair: Pair }[]): Role {
  const kindOf = ({ name, value }: Pair, url: UrlParts): ParameterKind | undefined =>
    readerOf(name)(value ?? '', url.path)?.kind;
  const kinds = groupBy(uses, ({ pair, url }) => kindOf(pair, url));
  const [kind] = [...kinds].find(([, { length }]) => length >= uses.length * MIN_AGREEING) ?? [];
  const values = new Set(uses.map(({ pair }) => pair.value)).size;
  const isPaged = ({ url }: (typeof uses)[number]): boolean =>
    url.pairs.some((pair) => kindOf(pair, url) === 'paging');
  // Some sites put their one sort order or page size into every link to a next page.
  const isNoSort =
    kind === 'sort' && (values > MAX_SORT_ORDERS || (values === 1 && uses.every(isPaged)));
  return { kind: isNoSort || kind === 'command' ? undefined : kind, size: uses.length };
}

const PRIORITY: PatternKind[] = [...TRAP_KINDS, ...OPEN_KINDS, 'paging', 'language'];

/** Learns from some URLs what each parameter is, and gives the trait that says most about a URL. */
export function learnParameters(
  sample: readonly UrlParts[],
  templateOf: TemplateFinder,
): (url: UrlParts, template: string) => Trait | null {
  const roles = new Map(
    [...groupBy(sample, ({ segments }) => templateOf(segments))].map(([template, urls]) => {
      const uses = urls.flatMap((url) => url.pairs.map((pair) => ({ url, pair })));
      const byName = [...groupBy(uses, ({ pair }) => pair.name)];
      return [template, new Map(byName.map(([name, own]) => [name, roleOf(own)]))];
    }),
  );
  const isOfProducts = remembering((template) =>
    template.split('/').some((each) => isFolderOf('variant', each)),
  );

  return ({ path, pairs }, template) => {
    const known = roles.get(template);
    const filters: Pair[] = [];
    let best:
      { kind: PatternKind; pair: Pair; mark: string; rank: number; size: number } | undefined;
    for (const pair of pairs) {
      if (!isLiteral(pair.name)) continue;
      const own = readerOf(pair.name)(pair.value ?? '', path);
      const role = known?.get(pair.name) ?? { kind: own?.kind, size: 0 };
      const mark = own?.kind === 'command' ? own.mark : '';
      const found = mark ? 'command' : (role.kind ?? 'unknown');
      const kind =
        KINDS_OF_PARAMETERS[found === 'filter' && isOfProducts(template) ? 'variant' : found];
      if (kind === 'lone-filter') filters.push(pair);
      const rank = PRIORITY.indexOf(kind);
      if (!best || rank < best.rank || (rank === best.rank && role.size > best.size))
        best = { kind, pair, mark, rank, size: role.size };
    }
    if (!best) return null;
    const stack = best.rank > PRIORITY.indexOf('filter') && stackOf(filters);
    return stack || parameterTrait(best.kind, best.pair, best.mark);
  };
}

const KINDS_OF_PARAMETERS: Record<ParameterKind | 'unknown', PatternKind> = {
  command: 'action',
  action: 'action',
  session: 'session',
  search: 'search',
  campaign: 'tracking',
  sort: 'sort',
  filter: 'lone-filter',
  variant: 'variant',
  paging: 'paging',
  language: 'language',
  unknown: 'unknown',
};
