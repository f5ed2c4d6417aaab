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

export function realFiles(folder = 'real') {
  return readdirSync(join(corpus, folder)).map((name) => ({
    name,
    text: corpusText(folder, name),
  }));
}
