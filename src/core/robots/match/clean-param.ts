import type { RobotsFile } from '../syntax/parse.ts';
import { matches, toGlob } from './glob.ts';

export interface CleanParam {
  names: string[];
  /** A path prefix that may hold `*`. Empty for every page. */
  path: string;
}

/** Yandex's `Clean-param: p0[&p1&…] [path]`, or null where the value has another form. */
export function parseCleanParam(value: string): CleanParam | null {
  const [, names, path = ''] =
    /^([^\s&=?/,]+(?:&[^\s&=?/,]+)*)(?:\s+([/*][\w./*-]*))?$/.exec(value) ?? [];
  return names === undefined ? null : { names: names.split('&'), path };
}

/** The URL that Yandex folds a request into, and the lines that cause it. Null if none do. */
export function cleanParams(
  file: RobotsFile,
  request: string,
): { path: string; lines: number[] } | null {
  const queryAt = request.indexOf('?');
  if (queryAt < 0) return null;
  const path = request.slice(0, queryAt);
  let params = request.slice(queryAt + 1).split('&');
  const lines: number[] = [];
  for (const line of file.lines) {
    const rule = line.key === 'clean-param' && line.form === 'colon' && parseCleanParam(line.value);
    if (!rule || !matches(toGlob(rule.path, String), path)) continue;
    const kept = params.filter((param) => !rule.names.includes(param.replace(/=.*/, '')));
    if (kept.length < params.length) lines.push(line.number);
    params = kept;
  }
  return lines.length === 0
    ? null
    : { path: params.length > 0 ? `${path}?${params.join('&')}` : path, lines };
}
