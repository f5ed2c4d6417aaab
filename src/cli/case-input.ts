import { InputError } from '../core/base/input-error.ts';
import type { Case } from '../core/documents/stored/case.ts';
import { checkCaseSize, readCase } from '../core/documents/stored/case-file.ts';
import { decodeFile } from '../core/robots/syntax/robots-file.ts';
import { displayName, readBytes } from './input.ts';

/** A case file. Throws where its checks would guard nothing. */
export async function readChecks(path: string): Promise<Case> {
  const name = displayName(path);
  const saved = readCase(name, decodeFile(await readBytes(path, checkCaseSize)).text);
  if (saved.checks.length === 0) {
    throw new InputError(`${name} has no checks to run. Add some in the Checks tab.`);
  }
  const damaged = saved.checks.find(({ url }) => url.includes('\uFFFD'));
  if (damaged)
    throw new InputError(
      `${name} has bytes that are not UTF-8 in the check of ${damaged.url}. Save it as UTF-8.`,
    );
  return saved;
}
