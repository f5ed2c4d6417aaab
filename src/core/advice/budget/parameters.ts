import { getOrCreate, groupBy } from '../../base/memo.ts';
import { isParameterOf } from '../../effects/url-kinds.ts';
import {
  hasAll,
  isPaging,
  numberedFiltersAmong,
  roleByParents,
  roleByValues,
  runRole,
  spared,
  UNKNOWN,
  type Role,
  type Use,
} from './roles.ts';
import { SAMPLE_SIZE, type Sample } from './sample.ts';
import { distinct, MIN_PARENTS, MIN_TRAP_URLS, shareWith, type Trait } from './trait.ts';
import { isLiteral, NAMELESS, type Pair, type UrlParts } from './url-parts.ts';
import { isLanguage } from './values.ts';

/** The pages that a URL varies, the nearest first. Parameters are mostly added at the end, or one at a time. */
function ancestorsOf({ base, pairs }: UrlParts, { exists }: Sample): Pair[][] {
  return pairs
    .flatMap((pair, at) => [pairs.toSpliced(at, 1), pairs.slice(0, at), [pair]])
    .filter((some) => some.length < Math.min(pairs.length, 6) && exists(base, some))
    .sort((a, b) => b.length - a.length);
}

/** `action=edit` is a trait of its own, since `action=view` may be the content. So is a list, as `f=*,`. */
function narrowKeyOf({ name, value }: Pair): string | null {
  if (value === null || name === NAMELESS) return null;
  if (
    isParameterOf('command', name) &&
    (isParameterOf('action', value) || isParameterOf('copy', value))
  )
    return `${name}=${value}`;
  const separator = /,|%2C/.exec(value)?.[0];
  return separator ? `${name}=*${separator}` : null;
}

function usesByKey(sample: Sample): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const url of sample.urls) {
    const ancestors = ancestorsOf(url, sample);
    for (const pair of url.pairs) {
      const parent = ancestors.find((some) => some.every(({ name }) => name !== pair.name)) ?? null;
      for (const key of [pair.name, narrowKeyOf(pair)])
        if (key !== null && isLiteral(pair.name))
          getOrCreate(uses, key, (): Use[] => []).push({ url, value: pair.value ?? '', parent });
    }
  }
  return uses;
}

function endingsOf(key: string, isFlag: boolean, others: readonly string[]): string[] {
  if (key === NAMELESS) return ['?'];
  const text = key.includes('=') || isFlag ? key : `${key}=`;
  if (key.startsWith(';')) return [text];
  const isDistinct =
    key.length > 3 && !isFlag && !others.some((other) => other !== key && other.endsWith(key));
  return [`?${text}`, `?*&${text}`, ...(isDistinct ? [`?*${text}`] : []), `?${text}*&`];
}

interface Parameter {
  /** How many URLs have it. Where a URL has several, the most common names its pattern. */
  size: number;
  role: Role;
  roleByTemplate: Map<string, Role>;
  trait: Omit<Trait, 'kind' | 'isTrap'>;
}

/** Learns what each parameter does, and gives the trait of the one that says most about a URL. */
export function learnParameters(
  sample: Sample,
): (pairs: readonly Pair[], template: string) => Trait | null {
  const all = usesByKey(sample);
  const common = [...all].filter(([, uses]) => uses.length > 1);
  const valuesOf = (uses: Use[]): string[] => distinct(uses, ({ value }) => value);
  const runs = common.filter(([key, uses]) => isPaging(key, valuesOf(uses)));
  const numberedFilters = numberedFiltersAmong(runs);
  const pagings = new Set(runs.flatMap(([key]) => (numberedFilters.has(key) ? [] : key)));
  const keys = common.map(([key]) => key);

  function roleOf(key: string, uses: Use[]): Role {
    const values = valuesOf(uses);
    // Beside a parameter that names pages, a run of numbers may be paging, or else the pages' ids.
    const standsAlone = uses.filter(({ url }) => url.pairs.length === 1).length >= MIN_PARENTS;
    const isNeutral = ({ name, value }: Pair): boolean =>
      isParameterOf('language', name) ||
      isLanguage(value ?? '') ||
      (pagings.has(name) && (standsAlone || isParameterOf('paging', name)));
    const role =
      roleByValues(key, uses, values, sample) ??
      (isPaging(key, values) && !numberedFilters.has(key) ? runRole(key, uses) : null) ??
      roleByParents(key, uses, values, sample, isNeutral);
    const isListed = shareWith(uses, ({ url }) => url.isProtected) > 0.2;
    return role.isTrap && !role.beside && isListed ? spared('page') : role;
  }

  /** One name can do different jobs in different parts of a site. */
  function ownRoles(key: string, uses: Use[], general: Role): Map<string, Role> {
    const byTemplate = groupBy(uses, ({ url }) => url.template);
    const byValue = groupBy(uses, ({ value }) => value);
    const isLocal = new Set(
      [...byValue].flatMap(([value, same]) =>
        distinct(same, ({ url }) => url.template).length === 1 ? value : [],
      ),
    );
    return new Map(
      [...byTemplate].flatMap(([template, own]): [string, Role][] => {
        if (byTemplate.size === 1) return [];
        const role = roleOf(key, own);
        if (
          own.length >= MIN_TRAP_URLS &&
          (role.isTrap ? !general.isTrap : role.kind !== 'unknown')
        )
          return [[template, role]];
        const isApart =
          (shareWith(own, ({ value }) => isLocal.has(value)) > 0.5 &&
            !['session', 'search'].includes(general.kind)) ||
          (own.every(({ parent }) => !parent) && own.length >= MIN_TRAP_URLS);
        return isApart && !role.isTrap ? [[template, role]] : [];
      }),
    );
  }

  const parameters = new Map(
    common.map(([key, uses]): [string, Parameter] => {
      const found = roleOf(key, uses);
      const role = found.isTrap && uses.length < MIN_TRAP_URLS ? spared(found.kind) : found;
      const isFlag = uses.every(({ url }) =>
        url.pairs.some(({ name, value }) => name === key && value === null),
      );
      const endings = endingsOf(key, isFlag, keys);
      const label = key === NAMELESS ? '?{word}' : (endings[0] ?? '');
      const subject = key.replace(/^;|=\*.*/, '') || '?';
      return [
        key,
        {
          size: uses.length,
          role,
          roleByTemplate: ownRoles(key, uses, role),
          trait: { subject, label, endings, isLocal: key === NAMELESS },
        },
      ];
    }),
  );

  return (pairs, template) => {
    let best: { parameter: Parameter; role: Role; rank: number } | undefined;
    for (const pair of pairs)
      for (const key of [pair.name, narrowKeyOf(pair)]) {
        const parameter = key === null ? undefined : parameters.get(key);
        if (!parameter) continue;
        const usual = parameter.roleByTemplate.get(template) ?? parameter.role;
        const role = usual.beside?.every((names) => !hasAll(pairs, names)) ? UNKNOWN : usual;
        // A trap comes first, and what may name the page comes after what varies it.
        const level = role.isTrap
          ? 2 + Number(!role.beside || pair !== pairs[0])
          : Number(role.kind === 'paging');
        const rank = level * SAMPLE_SIZE * 2 + parameter.size;
        if (rank > (best?.rank ?? -1)) best = { parameter, role, rank };
      }
    if (!best) return null;
    const { subject, label, endings, isLocal } = best.parameter.trait;
    return { kind: best.role.kind, isTrap: best.role.isTrap, subject, label, endings, isLocal };
  };
}
