import type { ReactNode } from 'react';
import { labelOfPlatform, type Platform } from '../../../core/evidence/platforms/platform.ts';
import { ANY_PLATFORM, PLATFORMS, platformWithId } from '../../../core/evidence/platforms/table.ts';

interface Props {
  value: Platform | undefined;
  /** Says where the value came from. */
  hint?: string;
  onChange: (platform: Platform) => void;
}

const OPTIONS = [
  ...PLATFORMS.filter((each) => each !== ANY_PLATFORM).sort((a, b) =>
    labelOfPlatform(a).localeCompare(labelOfPlatform(b)),
  ),
  ANY_PLATFORM,
];

export function PlatformSelect({ value, hint, onChange }: Props): ReactNode {
  return (
    <div className="row platform-select">
      <label>
        Your site runs on{' '}
        <select
          value={value?.id ?? ''}
          onChange={({ target }) => onChange(platformWithId(target.value) ?? ANY_PLATFORM)}
        >
          {!value && <option value="">Choose a platform…</option>}
          {OPTIONS.map((each) => (
            <option key={each.id} value={each.id}>
              {labelOfPlatform(each)}
            </option>
          ))}
        </select>
      </label>
      {hint && <span className="fine-print">{hint}</span>}
    </div>
  );
}
