import { lsp } from '../lsp/lsp.ts';

void lsp(process.argv.slice(2));
