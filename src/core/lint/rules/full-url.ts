import { InvalidUrlError, tryParseAddress } from '../../match/url.ts';
import { aboutValue, changeValue, eachLine, RULE_FIELDS, type LintRule } from '../rule.ts';

export const fullUrl: LintRule = {
  code: 'full-url',
  title: 'A full URL as a path',
  advice: 'Write only the path, from its first slash.',
  check: eachLine(RULE_FIELDS, (line) => {
    if (!/^(?:https?:\/\/|www\.|[\w.-]+\.(?:com|org|net)(?:\/|$))/i.test(line.value)) return;
    const address = tryParseAddress(line.value);
    // Cutting a bare host down to "/" would close this site, which may not even be the one meant.
    const path =
      address instanceof InvalidUrlError || /^\/\*?$/.test(address.path) ? undefined : address.path;
    return aboutValue(
      line,
      'error',
      'A rule takes a path, so this URL matches nothing. Another host needs a robots.txt of its own.',
      ...(path ? [changeValue(line, path)] : []),
    );
  }),
};
