import * as v from 'valibot';
import { InputError } from './input-error.ts';

/** Throws an `InputError` that names the first field at fault. */
export function validate<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault =
    issue.kind === 'validation'
      ? issue.message
      : issue.input === undefined
        ? 'missing'
        : `expected ${issue.expected}`;
  throw new InputError(`${name} is damaged at "${v.getDotPath(issue) ?? 'its start'}": ${fault}.`);
}

/** Reads a file that we stored. Throws an `InputError` where it is damaged, or later than `version`. */
export function parseStored(
  name: string,
  json: string,
  version: number,
): { version?: unknown } | null {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(json) as typeof value;
  } catch {
    throw new InputError(`${name} is damaged or incomplete: it is not valid JSON.`);
  }
  if (typeof value?.version === 'number' && value.version > version)
    throw new InputError(
      `${name} comes from a newer version of Robots Workbench. Update to open it.`,
    );
  return value;
}
