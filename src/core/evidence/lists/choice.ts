/** The user's choice for a table. Columns go by name or by number from 1. */
export interface ColumnChoice {
  url?: string;
  /** Null for none. */
  weight?: string | null;
  /** Why Search Console lists its URLs, where the export does not say. */
  reason?: 'blocked' | 'indexed' | 'other';
}

/** In place of a column: the text is a plain list, whose separators belong to its URLs. */
export const WHOLE_LINE = 'whole line';
