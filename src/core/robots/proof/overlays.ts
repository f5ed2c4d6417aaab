import type { Glob } from '../match/glob.ts';
import type { Budget } from './budget.ts';
import { FILLER, shapesOf } from './examples.ts';

/** How far each shape is laid down, and the text so far. */
type Placement = [inA: number, inB: number, text: string];

/**
 * Lists every way to lay two shapes over one path, with a filler wherever both have one.
 * Yields null, and stops, where the budget runs out first.
 */
export function* overlays(a: string, b: string, budget: Budget): Generator<string | null> {
  const deadEnds = new Set<number>();
  let found = 0;
  // Under each placement's branches lies a marker, which notes a dead end if none of them finished.
  const stack: (Placement | { key: number; foundBefore: number })[] = [[0, 0, '']];

  for (let top = stack.pop(); top; top = stack.pop()) {
    if (!Array.isArray(top)) {
      if (found === top.foundBefore) deadEnds.add(top.key);
      continue;
    }
    const [inA, inB, laid] = top;
    const key = inA * (b.length + 1) + inB;
    if (deadEnds.has(key)) continue;
    if (!budget.spend(1)) {
      yield null;
      return;
    }
    stack.push({ key, foundBefore: found });

    const aIsFree = a[inA] === FILLER;
    const bIsFree = b[inB] === FILLER;
    const text = aIsFree && bIsFree ? laid + FILLER : laid;
    const nextA = inA + Number(aIsFree);
    const nextB = inB + Number(bIsFree);
    const fromA = a[nextA];
    const fromB = b[nextB];
    if (fromA === undefined && fromB === undefined) {
      found++;
      yield text;
    }
    // Pushed first and so tried last: overlays that share no letters make clearer examples.
    if (fromA !== undefined && fromA === fromB) stack.push([nextA + 1, nextB + 1, text + fromA]);
    if (fromB !== undefined && aIsFree) stack.push([inA, nextB + 1, text + fromB]);
    if (fromA !== undefined && bIsFree) stack.push([nextA + 1, inB, text + fromA]);
  }
}

const MAX_SHARED_PATTERNS = 4;

/** Patterns that together match what two others both do. None where that would take more than a few. */
export function sharedPatterns(a: Glob, b: Glob, budget: Budget): string[] {
  const patterns = new Set<string>();
  for (const one of shapesOf(a)) {
    for (const other of shapesOf(b)) {
      for (const shape of overlays(one, other, budget.forPair())) {
        if (shape === null || /[*$]/.test(shape) || patterns.size > MAX_SHARED_PATTERNS) return [];
        patterns.add(
          (shape.endsWith(FILLER) ? shape.slice(0, -1) : `${shape}$`).replaceAll(FILLER, '*'),
        );
      }
    }
  }
  return [...patterns];
}
