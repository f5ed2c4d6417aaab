import { basename, dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  // CodeMirror adds its styles, and the pictures of its marks, from script.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // For "Load from a site".
  'connect-src https: http:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The development server needs inline scripts. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
      ),
  };
}

/** An install from git builds under the installer's NODE_ENV, which would bring in React's debugging code. */
export function forProduction(): Plugin {
  return {
    name: 'for-production',
    apply: 'build',
    config: () => void (process.env.NODE_ENV = 'production'),
  };
}

const WORKER_URL = /new URL\(['"](\.\/[\w-]+\.worker\.ts)['"], import\.meta\.url\)/g;

/** Vite builds each worker apart, with its own copy of core. As entries of the page's build, they share its chunks. */
export function shareWithWorkers(): Plugin {
  return {
    name: 'share-with-workers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: '.worker.ts' },
      handler(code, importer) {
        return code.replace(WORKER_URL, (_, path: string) => {
          const id = resolve(dirname(importer), path);
          const chunk = this.emitFile({ type: 'chunk', id, name: basename(path, '.ts') });
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
      },
    },
    // Vite reports a script that fails to load to `window`, which a worker lacks.
    renderChunk: (code, { moduleIds }) =>
      moduleIds.some((id) => id.includes('vite/preload-helper'))
        ? code.replace('window.dispatchEvent(', 'self.dispatchEvent(')
        : null,
  };
}

export const FIRST_LOAD_LIMIT = 300_000;

/** What a visit runs before the user does anything: the page, its first tab and the worker. */
const STARTS = ['index-', 'OverviewTab-', 'analysis.worker-'];
const STATIC_IMPORT = /(?:\bfrom|\bimport)\s*["']\.\/([^"']+\.js)["']/g;

/** Gzipped bytes of the starting scripts and all that they import. `scripts` is by file name. */
function firstLoadBytes(scripts: Map<string, string>): number {
  const loaded = new Set(
    STARTS.flatMap((start) => {
      const names = [...scripts.keys()].filter((name) => name.startsWith(start));
      if (names.length === 0) throw new Error(`No script starts with "${start}".`);
      return names;
    }),
  );
  let bytes = 0;
  for (const name of loaded) {
    const code = scripts.get(name) ?? '';
    bytes += gzipSync(code).length;
    for (const [, imported = ''] of code.matchAll(STATIC_IMPORT)) loaded.add(imported);
  }
  return bytes;
}

export function limitFirstLoad(): Plugin {
  return {
    name: 'limit-first-load',
    writeBundle(_, bundle) {
      const scripts = Object.values(bundle)
        .filter(({ fileName }) => fileName.endsWith('.js'))
        .map(
          (file) =>
            [
              file.fileName.replace(/.*\//, ''),
              file.type === 'chunk' ? file.code : Buffer.from(file.source).toString(),
            ] as const,
        );
      const bytes = firstLoadBytes(new Map(scripts));
      const message = `The first load is ${bytes} bytes of gzipped JavaScript, and the limit is ${FIRST_LOAD_LIMIT}.`;
      if (bytes > FIRST_LOAD_LIMIT) this.error(message);
      this.info(message);
    },
  };
}
