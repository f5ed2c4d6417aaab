import { AI_USES, type AiPolicy } from '../../analysis/ai-policy.ts';
import { foldEntries, sizeOf, type Entry, type Fold } from '../../analysis/entries.ts';
import { code, listOf, say, sentences, type Message } from '../../text/message.ts';
import { formatNumber } from '../../text/words.ts';
import { AI_USE_WORDS, describeStance } from '../../wording/ai-policy.ts';
import {
  extraRows,
  KIND_SUFFIXES,
  QUERY_PLACES,
  rowsByKind,
  type EntryRow,
} from '../../wording/entries.ts';
import type { WordedCard } from '../../wording/overview.ts';
import { readable } from '../../wording/terms.ts';
import {
  andMore,
  aside,
  bullets,
  paragraph,
  section,
  subsection,
  table,
  type Block,
} from '../blocks.ts';
const MAX_CARDS = 8;
const MAX_ENTRIES = 10;

function entryOf({ kind, subject, only, exceptions }: Entry): Message {
  const but =
    exceptions.length > 0 ? say` (but not ${listOf(exceptions.map(entryOf), 2, 'more')})` : '';
  return [
    code(readable(subject)),
    KIND_SUFFIXES[kind] ?? '',
    only ? ` ${QUERY_PLACES[only]}` : '',
    but,
  ];
}

function itemOf(item: Entry | Fold): Message {
  return 'entries' in item
    ? say`${formatNumber(item.entries.length)} in ${code(readable(item.folder))}`
    : entryOf(item);
}

function entriesIn(entries: Entry[]): Message {
  const items = entries.length > MAX_ENTRIES ? foldEntries(entries) : entries;
  const rest = items.slice(MAX_ENTRIES).reduce((sum, item) => sum + sizeOf(item), 0);
  return listOf(
    [
      ...items.slice(0, MAX_ENTRIES).map(itemOf),
      ...(rest > 0 ? [`${formatNumber(rest)} more`] : []),
    ],
    Infinity,
  );
}

function cardBlocks(card: WordedCard, first: string): Block[] {
  const { heading, who, note, contrast, state } = card;
  const rows: EntryRow[] = contrast
    ? [...extraRows(contrast.extra), ['No rule for', contrast.missing]]
    : rowsByKind(card);
  const filled = rows.filter(([, entries]) => entries.length > 0);
  const lead = contrast
    ? say`The same as for ${first}${contrast.example ? say`, but overlapping rules give other results, such as for ${code(contrast.example)}.` : ', with these differences:'}`
    : filled.length > 0 &&
      (state === 'mostly-closed'
        ? 'They can crawl only these:'
        : 'They can crawl everything except these:');
  return subsection(heading, [
    paragraph(sentences(say`${who}.`, note, lead)),
    ...bullets(filled.map(([title, entries]) => say`${title}: ${entriesIn(entries)}`)),
  ]);
}

export function accessSection(cards: WordedCard[]): Block[] {
  return section('What crawlers can access', [
    aside(
      say`Googlebot crawls for Google, and Bingbot for Bing. A file gives its rules in groups: the ${code('*')} group is for every crawler that has none of its own.`,
    ),
    ...cards.slice(0, MAX_CARDS).flatMap((card) => cardBlocks(card, cards[0]?.agent ?? '')),
    ...andMore(cards.length - MAX_CARDS, 'more ways in which the file treats some crawlers'),
  ]);
}

export function aiSection(policy: AiPolicy): Block[] {
  return section(
    'AI policy',
    table(
      ['Use', 'This file', 'What it means'],
      AI_USES.map((use) => [
        AI_USE_WORDS[use].title,
        describeStance(policy, use),
        AI_USE_WORDS[use].meaning,
      ]),
    ),
  );
}
