#!/usr/bin/env node
import { main } from './main.ts';
import { describeOutputFailure, warn } from './output.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early. That is no failure of ours.
  if (error.code === 'EPIPE') return;
  warn(describeOutputFailure(error));
  process.exit(2);
});
// With nowhere left to say so, the exit code has to do.
process.stderr.on('error', () => undefined);

void main(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
