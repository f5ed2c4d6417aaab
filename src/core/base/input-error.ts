import { ExplainedError } from './text/message.ts';

/** Input that cannot be used. The explanation names the cause. */
export class InputError extends ExplainedError {
  override name = 'InputError';
}

/** It concerns all the input together, so leaving out one file is no way round it. */
export class LimitError extends InputError {}
