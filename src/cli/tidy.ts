import { previewTidy } from '../core/advice/tidy/tidy.ts';
import { lineList, say } from '../core/base/text/message.ts';
import { checkWritable, displayName, readRobots } from './input.ts';
import { print, printFile, warn, type ExitCode } from './output.ts';
import { replaceFile } from './replace-file.ts';

export async function tidy(
  path: string,
  flags: { check?: boolean; write?: boolean },
): Promise<ExitCode> {
  if (flags.write) checkWritable(path);

  const plan = previewTidy(
    await readRobots(path, 'to-rewrite'),
    flags.check || flags.write ? 'in-place' : undefined,
  );
  const name = displayName(path);
  const isTidy = plan.after === plan.before;
  if (plan.refusal) warn(`${name}: ${plan.refusal}`);
  if (flags.check) {
    if (isTidy) return 0;
    const lines = plan.notes.map(({ line }) => line);
    const what =
      lines.length > 0
        ? say`${lineList(lines)} can be removed or moved`
        : 'its spelling or spacing is inconsistent';
    print(say`${name} is not tidy: ${what}. Run tidy with --write.`);
    return 1;
  }
  plan.cautions.forEach(warn);
  if (!flags.write || path === '-') printFile(plan.after);
  else if (!isTidy) {
    await replaceFile(path, plan.after);
    warn(`${name}: Tidied.`);
  }
  return 0;
}
