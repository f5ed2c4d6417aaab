import { defineConfig } from 'vite';

/** Bundles the library and the command with the packages that they use, so an install brings no others. */
export default defineConfig({
  publicDir: false,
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
    ssr: {
      resolve: { noExternal: true },
      build: {
        // Every chunk is in this one folder, and finds the worker, the site and package.json from there.
        outDir: 'lib/cli',
        license: { fileName: 'licences.md' },
        rolldownOptions: {
          input: ['src/cli/bin.ts', 'src/cli/log-worker.ts'],
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
