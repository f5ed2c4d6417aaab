import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { SlowFirst } from './test/support/sequencer.ts';
import {
  dropExamples,
  fetchForPage,
  fontLicences,
  forProduction,
  gatherFirstLoad,
  limitFirstLoad,
  securityPolicy,
  shareWithWorkers,
} from './vite.plugins.ts';

export default defineConfig({
  // Relative links let the site work from any folder of any host.
  base: './',
  plugins: [
    forProduction(),
    react(),
    dropExamples(),
    shareWithWorkers(),
    gatherFirstLoad(),
    securityPolicy(),
    fontLicences(),
    fetchForPage(),
    limitFirstLoad(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Robots Workbench',
        short_name: 'Robots',
        theme_color: '#2a4fc9',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        // Other scripts' fonts load only where a page shows such letters, and a system font can stand in.
        globPatterns: ['**/*.{js,css,html}', '**/*-latin-wght-*.woff2'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // The page has one address. Other pages of the same host are none of its business.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  worker: { format: 'es' },
  // Only workers import these. Found late, they would make the development server reload the page.
  optimizeDeps: {
    include: ['fflate', 'htmlparser2', 'modern-tar', 'papaparse', 'read-excel-file/universal'],
  },
  build: {
    // The page's security policy takes fonts only from files.
    assetsInlineLimit: (path) => (path.endsWith('.woff2') ? false : undefined),
    license: { fileName: 'licences/scripts.md' },
    chunkSizeWarningLimit: 800,
    modulePreload: {
      polyfill: false,
      // Preloading from a script needs a document, and workers run the same scripts.
      resolveDependencies: (_, scripts, { hostType }) => (hostType === 'html' ? scripts : []),
    },
  },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    reporters: ['default', './test/support/no-skips.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Only to end a hang. A corpus test takes a minute of a core that it may have to share.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    // Files share a process, so that core is loaded and optimized once.
    isolate: false,
    sequence: { sequencer: SlowFirst },
    // The proofs make much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
  },
});
