import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const corpus = process.env.ROBOTS_CORPUS;

export function corpusText(...path) {
  return readFileSync(join(corpus, ...path), 'utf8');
}

export function corpusCases(name) {
  return corpusText(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function realFiles() {
  return readdirSync(join(corpus, 'real')).map((name) => ({
    name,
    text: corpusText('real', name),
  }));
}
