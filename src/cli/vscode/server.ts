import { lsp } from '../lsp/lsp.ts';

lsp();
