import { code, joinedBy, listOf, say, type Message } from '../../base/text/message.ts';
import { matches, toGlob, type Glob } from '../../robots/match/glob.ts';
import { longerMatch } from '../../robots/match/longer-match.ts';
import { exampleFor } from '../../robots/proof/examples.ts';
import { google } from '../../robots/readings/google.ts';

function inWords({ prefix, parts, anchored }: Glob): Message {
  if (parts.length === 0 && anchored) return say`exactly ${code(prefix)}, with nothing after it`;
  const clauses = parts.map((part, index) =>
    anchored && index === parts.length - 1
      ? say`end in ${code(part)}`
      : say`${index > 0 ? 'later ' : ''}contain ${code(part)}`,
  );
  if (prefix.length > 1) clauses.unshift(say`start with ${code(prefix)}`);
  return clauses.length === 0
    ? 'every URL of the site'
    : say`URLs that ${joinedBy(' and ', clauses.slice(0, 6))}${clauses.length > 6 ? ' and so on' : ''}`;
}

/** What a pattern means, with URLs that it matches and one that it just misses. */
export function describePattern(value: string, verb: 'Blocks' | 'Allows'): Message[] {
  const glob = toGlob(google.normalizePattern(value), google.comparable);
  const example = exampleFor(glob);
  if (example === undefined) return ['For Google, no URL can match this pattern.'];

  const hits = [example, longerMatch(example)].filter((path) => matches(glob, path));
  const miss = [
    `${example}?page=2`,
    example.slice(0, -1),
    `/en${example}`,
    example.toUpperCase(),
  ].find((path) => path !== '' && !matches(glob, path));
  return [
    say`${verb} ${inWords(glob)}, unless a longer rule says otherwise.`,
    say`Matches ${listOf(hits.map(code))}${miss === undefined ? '' : say`, but not ${code(miss)}`}.`,
  ];
}
