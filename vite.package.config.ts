import { defineConfig, type Plugin } from 'vite';

const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Bundles the library and the command with the packages that they use, so an install brings no others. */
export default defineConfig({
  publicDir: false,
  // It only ever decodes UTF-8 and UTF-16, and the tables of other encodings would slow each start.
  resolve: { alias: { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' } },
  builder: {},
  build: { target: 'es2023', minify: false, reportCompressedSize: false },
  environments: {
    // Apart from the command, so that nothing of Node's gets into it.
    client: {
      build: {
        outDir: 'lib',
        lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
        license: { fileName: 'licences.md' },
      },
    },
    // A Cloudflare Worker, as one module.
    relay: {
      consumer: 'client',
      build: {
        outDir: 'lib',
        emptyOutDir: false,
        lib: { entry: 'src/relay/relay.ts', formats: ['es'], fileName: 'relay' },
      },
    },
    ssr: {
      resolve: { noExternal: true },
      build: {
        ssrEmitAssets: true,
        // Every chunk is in this one folder, and finds the worker, the site and package.json from there.
        outDir: 'lib/cli',
        license: { fileName: 'licences.md' },
        rolldownOptions: {
          plugins: [markAsCommonJs],
          input: ['src/cli/bin.ts', 'src/cli/log-worker.ts'],
          output: {
            // CommonJS starts sooner: Node's loader for modules runs every lazy getter of the built-in ones.
            format: 'cjs',
            minify: true,
            entryFileNames: '[name].js',
            chunkFileNames: '[name]-[hash].js',
            // Every command needs most of what `check` imports, and one file loads faster than twenty.
            codeSplitting: { groups: [{ name: 'common', test: /cli[\\/]check\.ts$/ }] },
          },
        },
      },
    },
  },
});
