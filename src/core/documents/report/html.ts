import { toHtml } from 'hast-util-to-html';
import { h, type Result as Element } from 'hastscript';
import type { Message } from '../../base/text/message.ts';
import { count, inert } from '../../base/text/words.ts';
import type { AreaResult } from '../../problems/result.ts';
import { runsOf, summaryOfArea, type Block, type Report } from './blocks.ts';
import { REPORT_STYLE } from './style.ts';

const LINES_ON_A_PAGE = 60;
const COLUMNS_ON_A_PHONE = 2;

function inline(message: Message): (Element | string)[] {
  return runsOf(message).map(({ text, isCode }) =>
    isCode ? h('code', { translate: 'no' }, text) : text,
  );
}

function chartOf({ title, bars }: Block & { kind: 'chart' }): Element {
  const top = Math.max(1, ...bars.map(([, parts]) => parts.reduce((sum, part) => sum + part, 0)));
  const every = Math.ceil(bars.length / 7);
  return h(
    'figure',
    h('h2', title),
    h(
      'div.chart',
      { role: 'img', ariaLabel: title },
      bars.map(([label, parts], index) =>
        h(
          'div',
          parts.map((part) => h('i', { style: `height:${((part / top) * 100).toFixed(1)}%` })),
          index % every === 0 ? h('span', label) : [],
        ),
      ),
    ),
    h(
      'figcaption',
      `The highest bar is ${count(top, 'request')}. Grey is redirects, amber is 4xx errors, and red is 5xx errors.`,
    ),
  );
}

const AREA_SIGNS: Record<AreaResult['state'], string> = {
  passed: '✓',
  error: '!',
  warning: '!',
  partial: '?',
  unchecked: '?',
  inapplicable: '–',
};

function elementOf(block: Block): Element {
  switch (block.kind) {
    case 'heading':
      return h(`h${block.level}`, { class: block.tone }, inline(block.text));
    case 'list':
      return h(
        'ul',
        block.items.map((item) => h('li', inline(item))),
      );
    case 'table':
      return h(
        block.head.length > COLUMNS_ON_A_PHONE ? 'table.wide' : 'table',
        h(
          'thead',
          h(
            'tr',
            block.head.map((name) => h('th', inline(name))),
          ),
        ),
        h(
          'tbody',
          block.rows.map((row) =>
            h(
              'tr',
              row.map((cell, column) => h('td', { dataLabel: block.head[column] }, inline(cell))),
            ),
          ),
        ),
      );
    case 'edits':
      return h(
        'div.edits',
        block.edits.map(({ place, removed, added }) =>
          h(
            'div',
            h('b', inert(place)),
            removed.map((line) => h('del', { translate: 'no' }, inert(line))),
            added.map((line) => h('ins', { translate: 'no' }, inert(line))),
          ),
        ),
      );
    case 'file':
      return h(
        block.isNumbered ? 'ol.file' : 'ul.file',
        { translate: 'no', class: block.lines.length > LINES_ON_A_PAGE ? 'long' : undefined },
        block.lines.map((line) => h('li', inert(line))),
      );
    case 'figures':
      return h(
        'div.figures',
        block.figures.map(({ value, label, tone }) =>
          h('p', h('b', { class: tone }, value), ' ', inert(label)),
        ),
      );
    case 'areas':
      return h(
        'div.areas',
        block.areas.map((area) =>
          h(
            'p',
            { class: area.state },
            h('i', { ariaHidden: 'true' }, AREA_SIGNS[area.state]),
            h('b', area.title),
            ' ',
            h('span', inline(summaryOfArea(area))),
          ),
        ),
      );
    case 'chart':
      return chartOf(block);
    case 'page-break':
      return h('hr');
    default:
      return h(
        'p',
        { class: block.kind },
        block.lead ? [h('b', block.lead), ' '] : [],
        inline(block.text),
      );
  }
}

/** One file that runs no script and loads nothing. */
export function reportToHtml({ title, byline, logo, blocks }: Report): string {
  const head = h(
    'head',
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', {
      httpEquiv: 'Content-Security-Policy',
      content: "default-src 'none'; img-src data:; style-src 'unsafe-inline'",
    }),
    h('title', inert(title)),
    h('style', REPORT_STYLE),
  );
  const main = h(
    'main',
    h(
      'header',
      h('h1', inline(title)),
      h(
        'div',
        logo ? h('img.logo', { src: logo, alt: '' }) : [],
        byline.map((line) => h('p', inert(line))),
      ),
    ),
    blocks.flatMap((block) => ['\n', elementOf(block)]),
  );
  return `<!doctype html>\n${toHtml(h('html', { lang: 'en' }, head, h('body', main)), { characterReferences: { useNamedReferences: true } })}\n`;
}
