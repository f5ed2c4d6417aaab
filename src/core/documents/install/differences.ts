import { groupBy } from '../../base/memo.ts';
import { encodeNonAscii, upperCaseEscapes } from '../../base/text/encoding.ts';
import {
  code,
  lineRef,
  listOf,
  present,
  say,
  sentences,
  type Message,
} from '../../base/text/message.ts';
import { count, list } from '../../base/text/words.ts';
import { compare } from '../../effects/changes/compare.ts';
import { readable } from '../../effects/phrases.ts';
import { everyone, labelOf, wellKnownFirst } from '../../robots/crawlers/everyone.ts';
import { sitemapLinesOf } from '../../robots/readings/fields.ts';
import { isProvable } from '../../robots/readings/index.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { trimAscii } from '../../robots/syntax/scan.ts';
import { applyEdits, replaceValue } from '../../robots/syntax/text-edit.ts';
import { settingDifferences } from '../upload.ts';

const MAX_SHOWN = 3;

/** A sitemap is the same with or without the escapes of its letters. */
function withSitemapsEncoded(file: RobotsFile): RobotsFile {
  const edits = sitemapLinesOf(file)
    .filter(({ value }) => /[^ -~]|%/.test(value))
    .map((line) => replaceValue(line, upperCaseEscapes(encodeNonAscii(line.value))));
  return edits.length > 0 ? parse(applyEdits(file.text, edits)) : file;
}

/** How the served text would differ from the tested one, for any URL or setting. Empty where they are proved the same. */
export function describeDifferences(tested: RobotsFile, servedText: string): Message[] {
  if (trimAscii(servedText) === trimAscii(tested.text)) return [];
  const [before, after] = [withSitemapsEncoded(tested), withSitemapsEncoded(parse(servedText))];
  const audience = wellKnownFirst(everyone(before, after).filter(isProvable));
  const { result, changes } = compare(before, after, audience);
  const byCause = groupBy(
    changes,
    (change) => `${change.before.allowed} ${change.before.line ?? change.url}`,
  );
  const urls = [...byCause.values()].flatMap((alike) => {
    const [first] = alike;
    if (!first) return [];
    const {
      url,
      before: { allowed, line },
    } = first;
    const names = new Set(
      alike.filter((each) => each.url === url).map(({ crawler }) => labelOf(crawler)),
    );
    const who = list([...names].slice(0, 2)) + (names.size > 2 ? ', among others' : '');
    const source = line === null ? 'your file' : lineRef(line);
    return [
      say`${code(readable(url))} would be ${allowed ? 'blocked' : 'allowed'} for ${who}, but ${source} ${allowed ? 'allows' : 'blocks'} it.`,
    ];
  });
  const settings = settingDifferences(before, after, audience).map(({ removed, added }) =>
    sentences(
      removed.length > 0 && say`Crawlers would not get ${listOf(removed.map(code), 2, 'more')}.`,
      added.length > 0 && say`Crawlers would also get ${listOf(added.map(code), 2, 'more')}.`,
    ),
  );
  return present([
    ...urls.slice(0, MAX_SHOWN),
    urls.length > MAX_SHOWN &&
      `There ${urls.length === MAX_SHOWN + 1 ? 'is' : 'are'} ${count(urls.length - MAX_SHOWN, 'more difference')} in URLs.`,
    // A crawler that changes its group gets other settings too, which is no news.
    ...(urls.length > 0 ? [] : settings),
    result === 'unproven' && 'Some rules are too complex to compare.',
  ]);
}
