import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from './programs.ts';
import { listen } from './servers.ts';

export const python = findProgram(['python3.11', 'python3'], /^Python 3\.11\./);
export const wget = findProgram(['wget'], /^GNU Wget 1\.2/);

const SCRIPT = `
import json, sys, urllib.robotparser
def answers(case):
    parser = urllib.robotparser.RobotFileParser()
    parser.parse(case['text'].splitlines())
    return [parser.can_fetch(agent, 'http://example.com' + path) for agent, path in case['questions']]
print(json.dumps([answers(case) for case in json.load(sys.stdin.buffer)]))
`;

/** For each `{ text, questions: [agent, path][] }`, whether Python allows each question. */
export function askPython(cases) {
  const options = { input: JSON.stringify(cases), encoding: 'utf8', maxBuffer: 1 << 28 };
  const { stdout, stderr } = spawnSync(python, ['-c', SCRIPT], options);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Lets Wget crawl a page that links to each path, and says which of them it fetched. */
export async function askWget(text, paths) {
  const START = '/start-page';
  // Wget fetches only one of several links that are the same once unescaped, so each is numbered.
  const links = paths.map((path, index) => `${path}${path.includes('?') ? '&' : '?'}n=${index}`);
  const fetched = new Set();
  const server = await listen(({ url }, response) => {
    fetched.add(url);
    if (url === '/robots.txt') return response.end(text);
    response.setHeader('Content-Type', url === START ? 'text/html' : 'text/plain');
    response.end(
      url === START ? links.map((link) => `<a href="${server.origin}${link}">.</a>`).join('') : '.',
    );
  });
  const cwd = mkdtempSync(join(tmpdir(), 'wget-'));
  try {
    const flags = ['--no-config', '--no-proxy', '--no-iri', '--no-hsts', '-q', '-r', '-l1', '-nd'];
    await promisify(execFile)(wget, [...flags, server.origin + START], { cwd });
  } finally {
    server.close();
    rmSync(cwd, { recursive: true });
  }
  return links.map((link) => fetched.has(link));
}
