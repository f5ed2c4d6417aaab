import { corpusText } from '../support/corpus.ts';
import { rangeAt, startLanguageServer } from '../support/language-client.ts';
import { percentile, round } from './tools.ts';

/** From sending a keystroke's edit until its diagnostics arrive, the server's own pause included. */
export async function lsp() {
  const server = await startLanguageServer();
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return round(performance.now() - start);
  };
  const opening = await timed(() => server.open(corpusText('real', 'www.uber.com.txt')));
  const times = [];
  for (let key = 0; key < 20; key++)
    times.push(await timed(() => server.change('x', rangeAt(5, 11))));
  await server.stop();
  return [
    {
      file: 'uber',
      'on opening ms': opening,
      'median ms': percentile(times, 0.5),
      'worst ms': Math.max(...times),
      'target ms': 300,
    },
  ];
}
