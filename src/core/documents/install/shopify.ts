import { KIB } from '../../base/limits.ts';
import { exceedsBytes } from '../../base/text/encoding.ts';
import { Refusal } from '../../edits/revision.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { applyEdits, insertBelow } from '../../robots/syntax/text-edit.ts';
import { additionsTo } from './additions.ts';
import { bodyOf, textOf, type Rendition, type Site } from './writer.ts';

/** For any Liquid file of a theme. */
const MAX_TEMPLATE_BYTES = 256 * KIB;

/** Shopify's own groups, with some lines at the end of the one for `*`. Fields are written by their parts, so that the line breaks are the template's. */
function defaultGroupsWith(general: readonly string[]): string[] {
  return [
    '{% for group in robots.default_groups %}',
    '{{ group.user_agent.directive }}: {{ group.user_agent.value }}',
    '{%- for rule in group.rules %}',
    '{{ rule.directive }}: {{ rule.value }}',
    '{%- endfor %}',
    ...(general.length > 0
      ? ["{%- if group.user_agent.value == '*' %}", ...general, '{%- endif %}']
      : []),
    '{%- if group.sitemap != blank %}',
    '{{ group.sitemap.directive }}: {{ group.sitemap.value }}',
    '{%- endif %}',
    '{% endfor %}',
  ];
}

/** Unlike a raw block, this cannot be ended by the text itself. */
function asLiquid(text: string): string {
  const template = text.replace(/\{(?=[{%])/g, "{{ '{' }}");
  if (exceedsBytes(template, MAX_TEMPLATE_BYTES))
    throw new Refusal('Shopify takes a template of 256 KB at most. Shorten the file first.');
  return template;
}

export function* writeLiquid({ text }: RobotsFile): Iterable<Rendition> {
  yield {
    output: asLiquid(text),
    served: text,
    notes: ['When Shopify changes its default rules later, your shop will not get those changes.'],
  };
}

export function* writeLiquidAdditions(file: RobotsFile, { live }: Site): Iterable<Rendition> {
  const added = parse(additionsTo(live ?? parse(''), file));
  // Some crawlers read only the first group for `*`, so its new lines go inside Shopify's.
  const general = (outlineOf(added, google).byName.get('*') ?? []).flatMap(bodyOf).map(contentOf);
  const others = additionsTo(parse(textOf(['User-agent: *', ...general])), added);
  const [group] = (live && outlineOf(live, google).byName.get('*')) ?? [];
  const last = live?.lines[(group?.lastLine ?? 0) - 1];
  yield {
    output: `${textOf(defaultGroupsWith(general.map(asLiquid)))}\n${asLiquid(others)}`,
    served:
      live && last
        ? `${applyEdits(live.text, [insertBelow(live, last, general)])}\n${others}`
        : null,
  };
}
