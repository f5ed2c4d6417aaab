import type { ReactNode } from 'react';
import { code, say, type Message } from '../../../core/base/text/message.ts';
import { clip } from '../../../core/base/text/words.ts';
import { describeElsewhere } from '../../../core/effects/verdict/cautions.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { setSite } from '../../commands/baseline.ts';
import { isExample } from '../../state/example.ts';
import { Caution } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { Prose } from '../common/Prose.tsx';
import { DialogButton } from '../common/use-dialog.tsx';
import { useSelector, useSite, useWorkbench } from '../hooks.ts';
import { LazySiteDialog } from '../start/lazy-dialogs.ts';

/** Says that this file does not govern something, and offers the ways out. */
export function Elsewhere({ what, other }: { what: Message; other: string }): ReactNode {
  const workbench = useWorkbench();
  const site = useSite();
  const showsExample = useSelector(({ draft }) => isExample(draft));
  if (!site) return null;
  return (
    <Caution>
      <Prose
        text={
          showsExample
            ? say`This answer comes from the example, and says nothing about ${code(hostOf(other))}.`
            : describeElsewhere(what, other, site)
        }
      />{' '}
      {showsExample ? (
        <DialogButton className="link" dialog={LazySiteDialog}>
          Check that site
        </DialogButton>
      ) : (
        <LinkButton onClick={() => setSite(workbench, other)}>
          Use it for {clip(hostOf(other), 40)}
        </LinkButton>
      )}
    </Caution>
  );
}
