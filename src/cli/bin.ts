#!/usr/bin/env node
import { main } from './main.ts';

// A reader such as `head` may close the pipe early. That is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await main(process.argv.slice(2));
