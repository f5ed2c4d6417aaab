import type { ReactNode } from 'react';
import { UnreachableSite } from '../../../core/evidence/site/fetch-robots.ts';
import { takeOwnFile } from '../../commands/live-file.ts';
import { Failure, useFailure } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { useWorkbench } from '../hooks.ts';
import { FetchFailure } from '../site/LiveFileForm.tsx';
import { OwnText } from '../site/OwnText.tsx';

interface Props {
  error: UnreachableSite;
  onBack: () => void;
}

/** Takes the place of the welcome box where the site cannot be read. */
export default function PasteSteps({ error, onBack }: Props): ReactNode {
  const workbench = useWorkbench();
  const { failure, attempt } = useFailure();
  return (
    <>
      <FetchFailure error={error} />
      <OwnText
        url={error.url}
        onFile={(read) => attempt(async () => takeOwnFile(workbench, await read()))}
      />
      <Failure message={failure} />
      <div>
        <LinkButton onClick={onBack}>Use another address</LinkButton>
      </div>
    </>
  );
}
