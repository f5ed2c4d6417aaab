import { useState, type ReactNode } from 'react';
import { cautionsOnNewFile } from '../../../core/advice/new-problems.ts';
import { basics, fillIn, type Template } from '../../../core/advice/templates/templates.ts';
import { orRefusal, Refusal } from '../../../core/edits/revision.ts';
import { startFromTemplate } from '../../commands/drafts.ts';
import { Cautions } from '../common/alerts.tsx';
import { CrawlerPicker } from '../common/CrawlerPicker.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Choices, TextField } from '../common/fields.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { FilePreview } from '../start/FilePreview.tsx';
import './templates.css';

const OPTIONS = basics.map((value) => ({ value, label: value.name }));

export default function TemplatesDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [{ template, value }, setChoice] = useState<{ template?: Template; value?: string }>({
    template: basics[0],
  });
  if (!template) return null;
  const text = orRefusal(() => fillIn(template, value));
  const Blank = template.blank?.takesCrawlers ? CrawlerPicker : TextField;

  function start(name: string, filled: string): void {
    onClose();
    startFromTemplate(workbench, name, filled);
  }

  return (
    <Dialog
      title="Templates"
      wide
      onClose={onClose}
      confirm={{
        label: 'Use this template',
        run: text instanceof Refusal ? null : () => start(template.name, text),
      }}
    >
      <div className="templates">
        <Choices
          legend="Start from"
          options={OPTIONS}
          value={template}
          onChange={(chosen) => setChoice({ template: chosen })}
        />
        <div className="stack">
          {template.blank && (
            <Blank
              label={template.blank.label}
              {...(template.blank.takesCrawlers ? { multiple: true } : { className: 'mono' })}
              value={value ?? template.blank.example}
              onChange={(typed) => setChoice({ template, value: typed })}
            />
          )}
          {text instanceof Refusal ? (
            <p className="muted">
              <Prose text={text.explanation} />
            </p>
          ) : (
            <>
              <Cautions messages={cautionsOnNewFile(text)} />
              <FilePreview label="Preview" text={text} />
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
