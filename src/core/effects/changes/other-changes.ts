import type { ChangeReport } from './change-report.ts';
import type { FieldChange } from './other-fields.ts';

/** The changed lines that no change of a crawler's setting accounts for. */
export function fieldsBeyondSettings({ settings, fields }: ChangeReport): FieldChange[] {
  const told = new Set(settings.map(({ field }) => field));
  return fields.filter(({ field }) => !field || !told.has(field));
}
