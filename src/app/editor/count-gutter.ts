import {
  RangeSet,
  StateEffect,
  StateField,
  type EditorState,
  type TransactionSpec,
} from '@codemirror/state';
import { gutter, GutterMarker } from '@codemirror/view';
import { count } from '../../core/base/text/words.ts';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

class CountMarker extends GutterMarker {
  constructor(private readonly urls: number) {
    super();
  }

  override eq(other: CountMarker): boolean {
    return other.urls === this.urls;
  }

  override toDOM(): Node {
    const element = document.createElement('span');
    element.textContent = compact.format(this.urls);
    element.title = `Decides ${count(this.urls, 'URL')} of the list`;
    return element;
  }
}

const setMarkers = StateEffect.define<RangeSet<CountMarker>>();

const markers = StateField.define<RangeSet<CountMarker>>({
  create: () => RangeSet.empty as RangeSet<CountMarker>,
  update: (set, change) =>
    change.effects.findLast((effect) => effect.is(setMarkers))?.value ?? set.map(change.changes),
});

export const countGutter = [
  markers,
  gutter({ class: 'cm-counts', markers: ({ state }) => state.field(markers) }),
];

/** Shows beside each line how many URLs it decides. */
export function markCounts(
  { doc }: EditorState,
  perLine: ReadonlyMap<number, number>,
): TransactionSpec {
  const ranges = [...perLine]
    .filter(([line]) => line <= doc.lines)
    .map(([line, urls]) => new CountMarker(urls).range(doc.line(line).from));
  return { effects: setMarkers.of(RangeSet.of(ranges, true)) };
}
