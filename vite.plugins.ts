import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { normalizePath, type Plugin } from 'vite';
import { answerFetch } from './src/cli/live/fetch-endpoint.ts';
import { FETCH_PATH, NO_FRAMING, withFetchMeta } from './src/core/base/fetch-protocol.ts';

const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  // CodeMirror adds its styles, and the pictures of its marks, from script.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // For "Check my site".
  'connect-src https: http:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The fonts' licence has to travel with them, and Vite gathers only those of scripts. */
export function fontLicences(): Plugin {
  return {
    name: 'font-licences',
    generateBundle() {
      for (const font of ['inter', 'jetbrains-mono'])
        this.emitFile({
          type: 'asset',
          fileName: `licences/${font}.txt`,
          source: readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`),
        });
    },
  };
}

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

/** Under `npm start`, the server fetches for the page as the command's does. */
export function fetchForPage(): Plugin {
  return {
    name: 'fetch-for-page',
    apply: 'serve',
    config: () => ({ server: { headers: Object.fromEntries(NO_FRAMING) } }),
    transformIndexHtml: (html) => withFetchMeta(html),
    configureServer({ middlewares }) {
      middlewares.use(FETCH_PATH, (request, response, next) => {
        answerFetch(request, response).catch(next);
      });
    },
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

/** Only tests and the docs read a rule's examples. Prettier's layout makes their end easy to find. */
export function dropExamples(): Plugin {
  return {
    name: 'drop-examples',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\/core\/problems\/(?:lint|audit)\// },
      handler: (code) => code.replace(/^ {2}examples: \{(?:.*|\n[^]*?\n {2})\},$/m, ''),
    },
  };
}

export const FIRST_LOAD_LIMIT = 300_000;

/** What a visit runs before the user does anything, besides what these import. */
const PAGE = 'src/app/main.tsx';
const FIRST_TAB = ['src/app/ui/overview/OverviewTab.tsx'];
const WORKER_STARTS = ['src/app/workers/analysis.worker.ts'];

function idOf(path: string): string {
  return normalizePath(resolve(import.meta.dirname, path));
}

function isWorker(id: string): boolean {
  return id.endsWith('.worker.ts');
}

function withImports(starts: string[], importsOf: (id: string) => readonly string[]): Set<string> {
  const found = new Set(starts);
  for (const id of found) for (const imported of importsOf(id)) found.add(imported);
  return found;
}

/** Left alone, the bundler cuts what a first visit loads into dozens of chunks, which compress badly. */
export function gatherFirstLoad(): Plugin {
  let inPage = new Set<string>();
  let inWorker = new Set<string>();
  let inAnyWorkerEver = new Set<string>();
  function chunkOf(id: string): string | null {
    // The page's chunk needs a document, so it may hold nothing that a worker can come to import.
    if (inPage.has(id)) return inAnyWorkerEver.has(id) ? 'core' : 'page';
    // Workers import their jobs on first use, which would do nothing from inside the jobs' own chunk.
    return inWorker.has(id) && !id.startsWith(idOf('src/app/workers')) ? 'analysis' : null;
  }
  return {
    name: 'gather-first-load',
    apply: 'build',
    config: () => ({
      build: {
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: chunkOf, debugName: 'first-load', includeDependenciesRecursively: false },
              ],
            },
          },
        },
      },
    }),
    buildEnd() {
      const importsOf = (id: string): string[] => this.getModuleInfo(id)?.importedIds ?? [];
      inPage = withImports([idOf(PAGE)], importsOf);
      inWorker = withImports(WORKER_STARTS.map(idOf), importsOf);
      inAnyWorkerEver = withImports([...this.getModuleIds()].filter(isWorker), (id) => [
        ...importsOf(id),
        ...(this.getModuleInfo(id)?.dynamicallyImportedIds ?? []),
      ]);
    },
  };
}

export function limitFirstLoad(): Plugin {
  return {
    name: 'limit-first-load',
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const starts = [PAGE, ...FIRST_TAB, ...WORKER_STARTS].map(
        (path) =>
          chunks.find(({ moduleIds }) => moduleIds.includes(idOf(path)))?.fileName ??
          this.error(`No script holds ${path}.`),
      );
      const loaded = withImports(
        starts,
        (name) => chunks.find(({ fileName }) => fileName === name)?.imports ?? [],
      );
      const bytes = chunks
        .filter(({ fileName }) => loaded.has(fileName))
        .reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const message = `The first load is ${bytes} bytes of gzipped JavaScript, and the limit is ${FIRST_LOAD_LIMIT}.`;
      if (bytes > FIRST_LOAD_LIMIT) this.error(message);
      this.info(message);
    },
  };
}
