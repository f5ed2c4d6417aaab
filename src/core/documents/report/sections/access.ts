import { code, listOf, say, sentences, type Message } from '../../../base/text/message.ts';
import { formatNumber } from '../../../base/text/words.ts';
import type { AccessRow, Treatment } from '../../../effects/access/access.ts';
import {
  describeAccess,
  describeTreatment,
  type AccessCell,
} from '../../../effects/access/access-words.ts';
import { AI_USES, type AiPolicy } from '../../../effects/access/ai-policy.ts';
import { AI_USE_WORDS, describeStance } from '../../../effects/access/ai-policy-words.ts';
import {
  extraRows,
  foldEntries,
  KIND_SUFFIXES,
  QUERY_PLACES,
  rowsByKind,
  sizeOf,
  type Entry,
  type EntryRow,
  type Fold,
} from '../../../effects/access/entries.ts';
import { readable } from '../../../effects/phrases.ts';
import { bullets, paragraph, section, subsection, table, type Block } from '../blocks.ts';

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

function treatmentBlocks(treatment: Treatment): Block[] {
  const { contrast } = treatment;
  const rows: EntryRow[] = contrast
    ? [...extraRows(contrast.extra), ['No rule for', contrast.missing]]
    : rowsByKind(treatment);
  const filled = rows.filter(([, entries]) => entries.length > 0);
  return [
    paragraph(describeTreatment(treatment)),
    ...bullets(filled.map(([title, entries]) => say`${title}: ${entriesIn(entries)}`)),
  ];
}

export function accessSection(rows: AccessRow[]): Block[] {
  const cell = (worded: AccessCell | null): Message =>
    worded ? sentences(worded.word, worded.rest) : '';
  const summary = rows
    .map(describeAccess)
    .map(({ title, pages, exceptions, resources, images }) => [
      title,
      exceptions ? say`${cell(pages)}. ${exceptions}` : cell(pages),
      cell(resources),
      cell(images),
    ]);
  const google = rows.find(({ audience }) => audience === 'google');
  return section('Who can crawl what', [
    ...table(['Crawlers', 'Pages', 'CSS and JavaScript', 'Images'], summary),
    ...subsection(
      'What Google can crawl',
      google ? [google.usual, ...google.others].flatMap(treatmentBlocks) : [],
    ),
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
