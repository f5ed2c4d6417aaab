import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const read = (path: string): Record<string, unknown> => JSON.parse(readFileSync(path, 'utf8'));

/** Lays out the VS Code extension, with the language server in it, for `vsce` to pack. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'node_modules/.vsix',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: ['src/cli/vscode/extension.ts', 'src/cli/vscode/server.ts'],
      external: ['vscode'],
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
  plugins: [
    {
      name: 'manifest',
      generateBundle() {
        const files = {
          'package.json': {
            ...read('src/cli/vscode/manifest.json'),
            version: read('package.json').version,
          },
          'language.json': read('src/cli/vscode/language.json'),
        };
        for (const [fileName, content] of Object.entries(files))
          this.emitFile({ type: 'asset', fileName, source: JSON.stringify(content) });
      },
    },
  ],
});
