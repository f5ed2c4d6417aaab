import { createConnection } from 'vscode-languageserver/node';
import type { ExitCode } from '../output.ts';
import { serveLanguage } from './server.ts';

export function lsp(): ExitCode {
  serveLanguage(createConnection(process.stdin, process.stdout));
  return 0;
}
