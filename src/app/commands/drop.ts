import type { FileKind } from '../../core/evidence/lists/file-kind.ts';
import { fail } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';

/** Sends each file where its content belongs, or else to the place where it was given. The code for that loads on first use. */
export function takeFiles(workbench: Workbench, files: File[], place: FileKind = 'robots'): void {
  import('./open-file.ts').then(
    ({ sortFiles }) => sortFiles(workbench, files, place),
    () => fail(workbench, 'The file could not be opened. Reload the page to try again.'),
  );
}
