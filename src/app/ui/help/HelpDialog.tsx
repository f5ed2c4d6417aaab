import { Fragment, type ReactNode } from 'react';
import { code, listOf, say, type Message } from '../../../core/base/text/message.ts';
import { HOW_TO_NOINDEX } from '../../../core/effects/phrases.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import './help.css';

export function Definitions({
  entries,
}: {
  entries: [term: Message, meaning: Message][];
}): ReactNode {
  return (
    <dl className="definitions">
      {entries.map(([term, meaning], index) => (
        <Fragment key={index}>
          <dt>
            <Prose text={term} />
          </dt>
          <dd>
            <Prose text={meaning} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

const SYNTAX: [Message, Message][] = [
  [code('User-agent: *'), 'Starts a group for every crawler that has none of its own.'],
  [
    code('User-agent: Bingbot'),
    say`Starts one crawler’s group. It then ignores the ${code('*')} group.`,
  ],
  [
    code('Disallow: /a'),
    say`Blocks every URL that starts with /a: ${listOf(['/a', '/a/b', '/about'].map(code))}.`,
  ],
  [code('Disallow: /'), 'Blocks the whole site.'],
  [code('Disallow:'), 'Blocks nothing.'],
  [code('Allow: /a/b'), 'Makes an exception. The longest rule wins, and Allow wins a tie.'],
  [
    code('/*.pdf$'),
    say`${code('*')} is any text, and ${code('$')} the URL’s end. Letter case matters.`,
  ],
  [code('Sitemap: https://…'), 'Names a sitemap, by its full URL.'],
  [code('# A note'), 'A comment, up to the end of the line.'],
];

const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);
const MOD = isMac ? '⌘' : 'Ctrl';
const SHORTCUTS = {
  [`${MOD} Z`]: 'Undo',
  [isMac ? '⌘ Shift Z' : 'Ctrl Y']: 'Redo',
  [`${MOD} F`]: 'Find and replace',
  [`${MOD} /`]: 'Comment out, or back in',
  'Ctrl Space': 'Suggest a field or crawler',
  [isMac ? '⌘ Alt [ or ]' : 'Ctrl Shift [ or ]']: 'Fold or unfold a group',
  'Alt ↑ or ↓': 'Move a line',
  Tab: 'Leave the editor',
};

export default function HelpDialog({ onClose }: DialogProps): ReactNode {
  return (
    <Dialog title="Help" wide onClose={onClose}>
      <div className="help">
        <div>
          <h3>What a robots.txt is</h3>
          <p>
            A text file that tells crawlers which URLs not to crawl. Search engines and most large
            AI companies follow it. Without one, the whole site is allowed.
          </p>
        </div>
        <div>
          <h3>What it is not</h3>
          <p>
            It does not protect a page, or remove it from search results. To remove one,{' '}
            <Prose text={HOW_TO_NOINDEX} />
          </p>
        </div>
        <div>
          <h3>The syntax</h3>
          <Definitions entries={SYNTAX} />
        </div>
        <div>
          <h3>Shortcuts in the editor</h3>
          <Definitions entries={Object.entries(SHORTCUTS)} />
        </div>
      </div>
    </Dialog>
  );
}
