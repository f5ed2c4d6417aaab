import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const pure = ['engine', 'crawlers', 'changes', 'edits', 'lint', 'formats', 'lists'];

// Each folder of src/, and the folders it may import. docs/architecture.md has the reasons.
const layers = {
  engine: [],
  crawlers: ['engine'],
  changes: ['engine', 'crawlers', 'formats'],
  edits: ['engine', 'crawlers', 'changes'],
  lint: ['engine', 'crawlers', 'changes'],
  formats: ['engine'],
  lists: ['engine', 'formats'],
  live: ['engine', 'formats'],
  worker: pure,
  editor: ['engine', 'crawlers', 'lint'],
  storage: ['formats'],
  store: [...pure, 'worker', 'storage'],
  ui: [...pure, 'worker', 'editor', 'live', 'storage', 'store'],
  build: [],
  cli: pure,
};
const packageOwners = {
  '^node:': ['cli', 'build'],
  '^@codemirror/': ['editor'],
  '^react': ['ui'],
  '^zustand': ['store', 'ui'],
};

function importRules([folder, allowed]) {
  const folders = Object.keys(layers).filter((other) => ![folder, ...allowed].includes(other));
  const packages = Object.keys(packageOwners).filter((p) => !packageOwners[p].includes(folder));
  const patterns = [...folders.map((other) => `^(\\.\\./)+${other}/`), ...packages].map(
    (regex) => ({ regex, message: `src/${folder} may not import this.` }),
  );
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', 'lib', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: [`src/{${pure.join()}}/**`],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
  Object.entries(layers).map(importRules),
);
