import { utf8Text } from './text-stream.ts';

const MIN_SLOTS = 1024;
const MAX_SLOTS = 2 ** 17;
/** Room for the bytes of each entry, on average, where half the slots are taken. */
const WORDS_PER_SLOT = 12;

/**
 * Remembers answers by the bytes of a text, four at a time. A `Map` would need a string for every
 * look-up, and making, hashing and comparing those is most of the cost of reading a log.
 */
export class ByteCache<Answer> {
  /** Open addressing. Each is where an entry starts in `entries`, or 0. */
  private slots = new Int32Array(MIN_SLOTS);
  /** For each entry its length in bytes, its place in `answers`, and its bytes. */
  private entries = new Int32Array(MIN_SLOTS * WORDS_PER_SLOT);
  private used = 1;
  private answers: Answer[] = [];

  constructor(private readonly work: (text: string) => Answer) {}

  /** `view` must reach four bytes past `end`. */
  get(view: DataView, start: number, end: number): Answer {
    const { slots, entries } = this;
    const length = end - start;
    const words = length >> 2;
    const last = view.getInt32(start + words * 4, true) & ((1 << ((length & 3) * 8)) - 1);
    let hash = last;
    // No multiplication waits for the one before it.
    for (let at = start; at + 4 <= end; at += 4)
      hash = (((hash << 13) | (hash >>> 19)) + Math.imul(view.getInt32(at, true), 0x2c1b3c6d)) | 0;
    let slot = Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> Math.clz32(slots.length - 1);
    for (let at; (at = slots[slot] ?? 0) > 0; slot = (slot + 1) & (slots.length - 1)) {
      if (entries[at] !== length || entries[at + 2 + words] !== last) continue;
      let word = 0;
      while (word < words && entries[at + 2 + word] === view.getInt32(start + word * 4, true))
        word++;
      if (word === words) return this.answers[entries[at + 1] ?? 0] as Answer;
    }

    const answer = this.work(utf8Text(view, start, end));
    if (this.answers.length * 2 > slots.length || this.used + words + 3 > entries.length) {
      this.startAgain();
      return answer;
    }
    slots[slot] = this.used;
    entries[this.used++] = length;
    entries[this.used++] = this.answers.push(answer) - 1;
    for (let word = 0; word < words; word++)
      entries[this.used++] = view.getInt32(start + word * 4, true);
    entries[this.used++] = last;
    return answer;
  }

  /** Forgets everything, and grows up to a limit. */
  private startAgain(): void {
    if (this.slots.length < MAX_SLOTS) {
      this.slots = new Int32Array(MAX_SLOTS);
      this.entries = new Int32Array(MAX_SLOTS * WORDS_PER_SLOT);
    } else this.slots.fill(0);
    this.used = 1;
    this.answers = [];
  }
}
