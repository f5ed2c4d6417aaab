import { code, listOf, present, say } from '../../../base/text/message.ts';
import { HOW_TO_NOINDEX } from '../../../effects/noindex.ts';
import type { Evidence } from '../../../problems/evidence.ts';
import { toUploadText } from '../../../robots/syntax/upload-text.ts';
import { bullets, footnote, paragraph, section, type Block } from '../blocks.ts';

export function fileSection({ file, placeholder }: Evidence): Block[] {
  const text = toUploadText(file.text).slice(0, -1);
  return section(
    placeholder ? 'The example file' : 'The complete file',
    text.trim() === ''
      ? [paragraph('The file is empty.')]
      : [
          footnote(
            'Line numbers in this report refer to this text. No suggested change is made in it.',
          ),
          { kind: 'file', lines: text.split('\n') },
        ],
  );
}

export function aboutSection({ list }: Evidence): Block[] {
  const sources = list?.sources.map(({ name }) => code(name));
  const items = [
    'A robots.txt is a public file that tells crawlers, the programs that read the web for search engines and AI companies, which URLs they can crawl.',
    say`Blocking a page does not hide it, and it can still appear in search. To remove a page from search, ${HOW_TO_NOINDEX}`,
    'Google’s crawlers are tested as Google’s open-source parser reads the file. Others are tested by the standard, RFC 9309, and by what their operators publish. A crawler can behave differently.',
    sources &&
      say`The URLs and their figures come from ${listOf(sources, 4, 'more')}. Pages that are not listed there are not counted.`,
    'This report tests the text below. It does not show that the site serves this text now.',
  ];
  return section('About this report', bullets(present(items)));
}
