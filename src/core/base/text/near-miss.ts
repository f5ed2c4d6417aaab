import { distance } from 'fastest-levenshtein';

function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** Whether a word is the wanted one but for a slip of the fingers. Longer words can bear more. */
export function isNearMiss(word: string, wanted: string): boolean {
  const slips = wanted.length < 5 ? 0 : wanted.length < 8 ? 1 : 2;
  if (Math.abs(word.length - wanted.length) > slips) return false;
  return distance(word, wanted) <= slips || isSwap(word, wanted);
}
