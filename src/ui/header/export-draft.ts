import { toUploadText } from '../../formats/robots-file.ts';
import { fail, notify } from '../../store/notices.ts';
import { useWorkbench } from '../../store/workbench.ts';
import { analyser } from '../../worker/client.ts';
import { saveFile } from '../common/save-file.ts';

function uploadText(): string {
  return toUploadText(useWorkbench.getState().file.text);
}

export async function downloadDraft(): Promise<void> {
  const text = uploadText();
  saveFile('robots.txt', text, 'text/plain;charset=utf-8');
  const { baseline } = useWorkbench.getState();
  const warnings = await analyser
    .run((jobs) => jobs.closures(baseline.text, text))
    .then(
      (closures) => closures.map(({ message }) => message),
      () => ['Its effect on search engines could not be checked.'],
    );
  if (warnings.length > 0) {
    notify({
      tone: 'warning',
      message: `Downloaded, but look before you upload. ${warnings.join(' ')}`,
    });
  }
}

export async function copyDraft(): Promise<void> {
  try {
    await navigator.clipboard.writeText(uploadText());
    notify({ tone: 'info', message: 'Copied the whole file.' });
  } catch {
    fail(
      'The browser would not let the page copy. Select the text in the editor and copy it there.',
    );
  }
}
