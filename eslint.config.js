import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Within each place, a folder may import only those before it. docs/architecture.md has the reasons.
const places = {
  core: 'base robots effects evidence edits problems advice documents',
  app: 'fetch persistence workers editor state commands ui',
  cli: '',
  relay: '',
};
// An edit is checked against what it is given, so it reads no evidence of its own.
const alsoBarred = { 'core/edits': ['evidence'] };
const packageOwners = {
  '^node:': ['cli'],
  '^@codemirror/': ['app/editor'],
  '^react': ['app/ui'],
  '^zustand': ['app/state', 'app/ui'],
};

function importRules(place, folder, laterFolders) {
  const path = [place, folder].filter(Boolean).join('/');
  const otherPlaces = Object.keys(places).filter((other) => other !== place && other !== 'core');
  const barred = [...otherPlaces, ...laterFolders, ...(alsoBarred[path] ?? [])];
  const patterns = [
    ...barred.map((other) => `^(\\.\\./)+${other}/`),
    ...Object.keys(packageOwners).filter((name) => !packageOwners[name].includes(path)),
  ].map((regex) => ({ regex, message: `src/${path} may not import this.` }));
  return {
    files: [`src/${path}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const layering = Object.entries(places).flatMap(([place, order]) =>
  order.split(' ').map((folder, index, all) => importRules(place, folder, all.slice(index + 1))),
);

export default defineConfig(
  globalIgnores(['dist', 'lib', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "JSXOpeningElement[name.name=/^(code|pre)$/]:not(:has(JSXAttribute[name.name='translate']))",
          message: 'Mark code with translate="no", or a browser will translate paths and rules.',
        },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['src/app/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['test/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'vi', property: 'mock', message: 'Test files share modules. Use vi.spyOn.' },
      ],
    },
  },
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
  layering,
);
