import { lsp } from '../lsp/server.ts';

lsp();
