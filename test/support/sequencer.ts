import { BaseSequencer } from 'vitest/node';

const isSlow = ({ moduleId }) => /\/test\/corpus\/|\.property\.test\./.test(moduleId);

/** Vitest starts with the longest files. These are short and slow, and would end the run on one core. */
export class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}
