import { useState, type ReactNode } from 'react';
import type { AiChoices } from '../../../core/edits/ai-policy.ts';
import { aiPolicyJob } from '../../state/jobs.ts';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob } from '../hooks.ts';
import { AiChoiceFields } from './AiChoiceFields.tsx';
import ReviewDialog from './ReviewDialog.tsx';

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
