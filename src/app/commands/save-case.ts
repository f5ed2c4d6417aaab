import { explanationOf } from '../../core/base/text/message.ts';
import { count, fileStem } from '../../core/base/text/words.ts';
import { writeCase } from '../../core/documents/stored/case-file.ts';
import { historyOf } from '../state/history.ts';
import { fail, warn } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';

export async function saveCase(workbench: Workbench, withHistory: boolean): Promise<void> {
  const current = workbench.getState().draft;
  try {
    const { json, leftOut } = writeCase(
      current,
      withHistory ? await historyOf(workbench, current.id) : [],
    );
    workbench.device.saveFile(
      `${fileStem(current.name)}.robots-case.json`,
      json,
      'application/json',
    );
    if (leftOut > 0)
      warn(
        workbench,
        `To stay within 16 MiB, the file leaves out the oldest ${count(leftOut, 'version')}.`,
      );
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}
