import { parseArgs } from 'node:util';
import { createConnection } from 'vscode-languageserver/node';
import type { ExitCode } from '../output.ts';
import { serveLanguage } from './server.ts';

export function lsp(args: string[]): Promise<ExitCode> {
  // The library reads `clientProcessId` itself, and ends the server along with that process.
  parseArgs({ args, options: { stdio: { type: 'boolean' }, clientProcessId: { type: 'string' } } });
  serveLanguage(createConnection(process.stdin, process.stdout));
  return Promise.resolve(0);
}
