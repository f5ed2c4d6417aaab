import { useState, type ReactNode } from 'react';
import { discardSetAside } from '../../commands/drafts.ts';
import type { SetAside } from '../../persistence/recover.ts';
import { SmallButton } from '../common/buttons.tsx';
import { Caution } from '../common/Caution.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';

/** A record can be discarded only once the user has a copy. */
export function SetAsideList(): ReactNode {
  const workbench = useWorkbench();
  const records = useSelector((state) => state.setAside);
  const [saved, setSaved] = useState<SetAside[]>([]);
  function download(record: SetAside): void {
    workbench.device.saveFile('unreadable-draft.json', record.content(), 'application/json');
    setSaved([...saved, record]);
  }
  return records.map((record, index) => (
    <Caution key={index}>
      <p>
        A saved draft could not be read. It is damaged, or comes from a newer version of this page.
      </p>
      <div className="row">
        <SmallButton onClick={() => download(record)}>Download its data</SmallButton>
        {saved.includes(record) && (
          <SmallButton onClick={() => void discardSetAside(workbench, record)}>
            Discard it
          </SmallButton>
        )}
      </div>
    </Caution>
  ));
}
