/** Some URLs that an edit can allow or block together. */
export interface Scope {
  label: string;
  patterns: string[];
}

const MAX_PARAMETERS = 4;

/** The ways to widen one request path into a rule, the narrowest first. */
export function scopesOf(path: string): Scope[] {
  // Written as it is, a star would be a wildcard. Only the standard takes its escape for it.
  const literal = path.replaceAll('*', '%2A');
  const [, page = '', query] = /^([^?]*)(?:\?(.*))?$/s.exec(literal) ?? [];
  const scopes: Scope[] = [{ label: 'This URL only', patterns: [`${literal}$`] }];
  if (literal !== path)
    scopes.push({ label: 'URLs with any text in place of the *', patterns: [`${path}$`] });

  const folder = page.slice(0, page.lastIndexOf('/') + 1);
  scopes.push({ label: folder === '/' ? 'The whole site' : 'Its folder', patterns: [folder] });

  const extension = /[^/](\.[a-z][a-z\d]{0,5})$/i.exec(page)?.[1];
  if (extension) {
    const withQuery = query === undefined ? [] : [`/*${extension}?`];
    scopes.push({ label: 'Its file type', patterns: [`/*${extension}$`, ...withQuery] });
  }

  const names = (query ?? '').split('&').flatMap((pair) => /^[^=*]+=/.exec(pair)?.[0] ?? []);
  for (const name of [...new Set(names)].slice(0, MAX_PARAMETERS)) {
    scopes.push({
      label: `Its parameter ${name.slice(0, -1)}`,
      patterns: [`/*?${name}`, `/*&${name}`],
    });
  }
  return scopes;
}
