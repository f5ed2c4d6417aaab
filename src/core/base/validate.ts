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
