import { memoize } from '../../base/memo.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { addAgent, addRule, createGroup, type Group } from './groups.ts';
import type { FirstMatchReading } from './reading.ts';
import { pythonLines } from './whole-file.ts';

// urllib.robotparser, as in Python 3.11.

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function unquote(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    decoder.decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );
}

const groupsOf = memoize((file: RobotsFile): Group[] => {
  const groups: Group[] = [];
  let group: Group | undefined;
  for (const line of pythonLines(file)) {
    // Names with nothing below them are dropped here, since a group counts from its first field.
    if (line.text === '') group = undefined;
    if (line.form !== 'colon') continue;
    const isRule = line.key === 'allow' || line.key === 'disallow';
    if (line.key === 'user-agent') {
      if (!group || group === groups.at(-1)) group = createGroup(line);
      addAgent(group, line, unquote(line.value).toLowerCase());
    } else if (group && (isRule || line.key === 'crawl-delay' || line.key === 'request-rate')) {
      if (group !== groups.at(-1)) groups.push(group);
      if (isRule) addRule(group, line);
      else group.others.push(line);
    }
  }
  return groups;
});

/** Python splits a decoded address into parts and joins them again, which drops the empty ones. */
function rejoin(address: string): string {
  const [, path = '', query = '', fragment = ''] =
    /^([^?#]*)\??([^#]*)#?(.*)$/s.exec(address.replace(/[\t\r\n]/g, '')) ?? [];
  const hasEmptyParams = path.indexOf(';', path.lastIndexOf('/')) === path.length - 1;
  return (
    (hasEmptyParams ? path.slice(0, -1) : path) +
    (query && `?${query}`) +
    (fragment && `#${fragment}`)
  );
}

export const python: FirstMatchReading = {
  label: 'Python 3.12 and older',
  winner: 'first-match',
  readsWholeFile: true,
  takesPartOfName: true,
  groupsOf,
  namings(groups, token) {
    const own = token.replace(/\/.*/s, '');
    for (const group of groups) {
      // A group that holds `*` serves only as the default, whatever other names it has.
      if (group.nameLines.has('*') !== (token === '*')) continue;
      const agent = group.agents.find(({ name }) => name !== null && own.includes(name));
      if (agent) return [{ group, line: agent.line.number }];
    }
    return [];
  },
  prefixOf(value) {
    if (!/[%?;\t]|^\/\/|^[^!-~]/.test(value)) return value;
    // Two slashes with no host after them vanish.
    return rejoin(unquote(value).replace(/^[\0- ]*(?:\/\/(?=[/?#]|$))?/, ''));
  },
  comparable: (path) => rejoin(unquote(path)),
};
