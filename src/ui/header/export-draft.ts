import { toUploadText } from '../../formats/robots-file.ts';
import { fail, notify } from '../../store/notices.ts';
import { useWorkbench } from '../../store/workbench.ts';
import { saveFile } from '../common/save-file.ts';

function uploadText(): string {
  return toUploadText(useWorkbench.getState().file.text);
}

export function downloadDraft(): void {
  saveFile('robots.txt', uploadText(), 'text/plain;charset=utf-8');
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
