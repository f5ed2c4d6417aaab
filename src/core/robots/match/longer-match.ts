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
