import { memoize } from '../../base/memo.ts';
import { decodeEscapes, encodeNonAscii } from '../../base/text/encoding.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { BOM, trimAscii, type Line } from '../syntax/scan.ts';
import { addAgent, addRule, createGroup, type Group } from './groups.ts';
import type { FirstMatchReading } from './reading.ts';
import { allLines } from './whole-file.ts';

// GNU Wget 1.21, when it downloads recursively.

/** Only a `#` after white space starts a comment, and a byte order mark spoils its line. */
function reread(line: Line, text: string): Line {
  const content = trimAscii(text.replace(/(?:^|[\t-\r ])#.*/s, ''));
  const [, key, value = ''] = /^([a-z\d-]+)[\t-\r ]*:(.*)$/is.exec(content) ?? [];
  const form = key === undefined ? 'blank' : 'colon';
  return { ...line, text, form, key: key?.toLowerCase() ?? '', value: trimAscii(value) };
}

/** A lone CR ends no line. */
function* linesOf(file: RobotsFile): Generator<Line> {
  let end = -1;
  for (const line of allLines(file)) {
    if (line.from <= end || trimAscii(line.text) === '') continue;
    end = file.text.indexOf('\n', line.from);
    if (end < 0) end = file.text.length;
    const isPlain =
      end <= line.from + line.text.length + 1 &&
      line.commentFrom === line.text.length &&
      !line.text.startsWith(BOM);
    yield isPlain ? line : reread(line, file.text.slice(line.from, end));
  }
}

const groupsOf = memoize((file: RobotsFile): Group[] => {
  const groups: Group[] = [];
  let group: Group | undefined;
  for (const line of linesOf(file)) {
    if (line.form !== 'colon') continue;
    if (line.key === 'user-agent') {
      if (!group || group.rules.length > 0) groups.push((group = createGroup(line)));
      addAgent(group, line, line.value.toLowerCase());
    } else if (group && (line.key === 'allow' || line.key === 'disallow')) addRule(group, line);
    else group?.others.push(line);
  }
  return groups;
});

/** One character for each byte. */
function decode(text: string): string {
  return decodeEscapes(encodeNonAscii(text), /[^/]/);
}

export const wget: FirstMatchReading = {
  label: 'Wget',
  winner: 'first-match',
  readsWholeFile: true,
  groupsOf,
  namings: (groups, token) =>
    groups.flatMap((group) => {
      // It stops at the first name that applies, so it misses its own below a `*`.
      const line = group.nameLines.get(token) ?? Infinity;
      return line < Infinity && line <= (group.nameLines.get('*') ?? line) ? [{ group, line }] : [];
    }),
  prefixOf: (value) => decode(value.startsWith('/') ? value : `/${value}`),
  comparable: (path) => decode(path.replace(/\?.*/s, '')),
};
