import type { ReactNode } from 'react';
import { inert } from '../../../core/base/text/words.ts';
import {
  CONSOLE_REASONS,
  type ConsoleExport,
} from '../../../core/evidence/lists/search-console.ts';
import { chooseColumns } from '../../commands/url-list.ts';
import { Choices } from '../common/fields.tsx';
import { useWorkbench } from '../hooks.ts';

const OPTIONS = [
  { value: 'blocked', label: CONSOLE_REASONS.blocked },
  { value: 'indexed', label: CONSOLE_REASONS.indexed },
  { value: 'other', label: 'Another reason' },
] as const;

export function ReasonQuestion({ exported }: { exported: ConsoleExport }): ReactNode {
  const workbench = useWorkbench();
  return (
    <Choices
      legend={`Which reason did Search Console give for ${inert(exported.part)}?`}
      inline
      options={OPTIONS}
      value={exported.reason}
      onChange={(reason) => chooseColumns(workbench, exported.part, { reason })}
    />
  );
}
