import type { Rule } from './rules.ts';

/** What a rule is about, in a webmaster's terms. */
export interface Term {
  kind: 'site' | 'folder' | 'prefix' | 'page' | 'parameter' | 'type' | 'pattern';
  /** Such as `/`, `/admin/`, `/admin`, `/about`, `sort`, `pdf`, or a pattern with its stars. */
  subject: string;
}

export const SITE: Term = { kind: 'site', subject: '/' };

const PARAMETER = /^\/?\*(?:\?\*?|\?\*&|&)?([\w.%[\]-]+)=$/;
const FILE_TYPE = /^\/?\*\.([a-z][a-z\d]{0,7}|7z|3gp)[$?]?$/i;

export function termOf({ pattern, parts, anchored, prefix }: Rule): Term {
  // To a reader that knows no wildcards, a star is part of the prefix.
  const isLiteral = pattern.includes('*') && prefix.includes('*');
  const body = isLiteral ? pattern : pattern.replace(/\*+/g, '*').replace(/\*\$?$/, '');
  if (parts.length === 0) {
    if (anchored) return { kind: 'page', subject: body.slice(0, -1) };
    if (body === '' || body === '/') return SITE;
    return { kind: body.endsWith('/') ? 'folder' : 'prefix', subject: body };
  }
  if (body === '*/') return SITE;
  const [, parameter] = PARAMETER.exec(body) ?? [];
  if (parameter) return { kind: 'parameter', subject: parameter };
  const [, type] = FILE_TYPE.exec(body) ?? [];
  return type ? { kind: 'type', subject: type } : { kind: 'pattern', subject: body };
}

/** `?sort` or `&sort`, for a rule that takes that parameter at the start of any query, or later in it. */
export function parameterPlaceOf(rule: Rule): string | undefined {
  const [, place] = /([?&][\w.%[\]-]+)=\**$/.exec(rule.pattern) ?? [];
  return place && termOf(rule).kind === 'parameter' ? place : undefined;
}

/**
 * As `termOf`, but only where the term is just what is matched: `/*id=` also takes `grid=`, and `/*?id=`
 * misses `&id=`, unless that is among the `places` of the rules that go with it.
 */
export function exactTermOf(rule: Rule, places?: ReadonlySet<string | undefined>): Term {
  const term = termOf(rule);
  const isAnywhere =
    parameterPlaceOf(rule) && ['?', '&'].every((mark) => places?.has(mark + term.subject));
  const isLoose =
    (term.kind === 'parameter' && !isAnywhere) ||
    (term.kind === 'type' && !rule.anchored && !/\?\**$/.test(rule.pattern));
  return isLoose
    ? { kind: 'pattern', subject: rule.pattern.replace(/\*+/g, '*').replace(/\*\$?$/, '') }
    : term;
}

export function keyOf({ kind, subject }: Term): string {
  return `${kind} ${subject}`;
}

const COMMON_PAGES =
  'about administration blog contact cartoons downloads events faq gallery help images jobs login media newsletter offers products reviews shopping team users videos'.split(
    ' ',
  );

/** A likely path that starts with another. It shows best how a short rule catches more than was meant. */
export function longerMatch(path: string): string {
  const name = /[^/]*$/.exec(path)?.[0] ?? '';
  const page = COMMON_PAGES.find(
    (common) => name !== '' && common !== name && common.startsWith(name),
  );
  return path + (page?.slice(name.length) ?? (/[/=?&]$/.test(path) ? 'example' : '-old'));
}
