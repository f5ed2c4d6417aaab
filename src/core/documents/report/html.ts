import { toHtml } from 'hast-util-to-html';
import { h, type Result as Element } from 'hastscript';
import type { Message } from '../../base/text/message.ts';
import { inert } from '../../base/text/words.ts';
import { runsOf, type Block, type MapArea, type Report } from './blocks.ts';
import { REPORT_STYLE } from './style.ts';

const LINES_ON_A_PAGE = 60;
const COLUMNS_ON_A_PHONE = 2;

function inline(message: Message): (Element | string)[] {
  return runsOf(message).map(({ text, isCode }) =>
    isCode ? h('code', { translate: 'no' }, text) : text,
  );
}

function areaOf({ state, name, facts, ...place }: MapArea): Element {
  const style = Object.entries(place)
    .map(([side, percent]) => `${side}:${percent.toFixed(2)}%`)
    .join(';');
  return h(
    'div',
    { class: state, style },
    inline({ code: name }),
    facts.map((fact) => h('span', inline(fact))),
  );
}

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
        block.lines.length > LINES_ON_A_PAGE ? 'ol.file.long' : 'ol.file',
        { translate: 'no' },
        block.lines.map((line) => h('li', inert(line))),
      );
    case 'map':
      return h(
        'div.map',
        { role: 'img', ariaLabel: 'A map of the site. The table below has its figures.' },
        block.areas.map(areaOf),
      );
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
export function reportToHtml({ title, logo, blocks }: Report): string {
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
    logo ? h('img.logo', { src: logo, alt: '' }) : [],
    h('h1', inline(title)),
    blocks.flatMap((block) => ['\n', elementOf(block)]),
  );
  return `<!doctype html>\n${toHtml(h('html', { lang: 'en' }, head, h('body', main)), { characterReferences: { useNamedReferences: true } })}\n`;
}
