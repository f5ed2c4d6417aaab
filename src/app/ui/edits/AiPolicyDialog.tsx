import { useState, type ReactNode } from 'react';
import type { AiChoices } from '../../../core/edits/ai-policy.ts';
import { AI_USES, type AiPolicy } from '../../../core/effects/access/ai-policy.ts';
import { AI_USE_WORDS, describeStance } from '../../../core/effects/access/ai-policy-words.ts';
import { aiPolicyJob } from '../../state/jobs.ts';
import { Choices } from '../common/fields.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob } from '../hooks.ts';
import ReviewDialog from './ReviewDialog.tsx';

const OPTIONS = [
  { value: 'allow', label: 'Allow' },
  { value: 'block', label: 'Block' },
] as const;

interface Props {
  choices: AiChoices;
  /** What the file says now. */
  policy?: AiPolicy | null;
  onChange: (choices: AiChoices) => void;
}

export function AiChoiceFields({ choices, policy, onChange }: Props): ReactNode {
  return AI_USES.map((use) => {
    const { title, meaning } = AI_USE_WORDS[use];
    const now = policy?.[use].choice;
    return (
      <div key={use}>
        <Choices
          legend={title}
          inline
          options={OPTIONS}
          value={choices[use] ?? now}
          onChange={(choice) => onChange({ ...choices, [use]: choice })}
        />
        <p className="fine-print">{meaning}</p>
        {policy && now === 'mixed' && (
          <p className="fine-print">
            <b>{describeStance(policy, use)}</b>
          </p>
        )}
      </div>
    );
  });
}

export default function AiPolicyDialog({ onClose }: DialogProps): ReactNode {
  const policy = useJob(aiPolicyJob).result;
  const [choices, setChoices] = useState<AiChoices>({});
  return (
    <ReviewDialog title="AI policy" request={{ kind: 'ai-policy', choices }} onClose={onClose}>
      <p className="muted">Allow gives AI bots the same access that search engines have.</p>
      <AiChoiceFields choices={choices} policy={policy} onChange={setChoices} />
    </ReviewDialog>
  );
}
