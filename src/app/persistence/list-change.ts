import { unusedName } from '../../core/base/text/words.ts';
import type { ColumnChoice } from '../../core/evidence/lists/choice.ts';

/** A draft's URL list or its logs, as the files that they are read from. */
export interface ListFiles {
  files: File[];
  choices: Map<string, ColumnChoice>;
}

/** What a user did to a list. It can be applied to whatever another tab has stored meanwhile. */
export interface ListChange {
  added?: File[];
  /** Where they go, if not at the end. The first file with a weight decides the list's. */
  at?: number;
  /** Each takes the place of a file of its name, as a later check of a site does. */
  replacesByName?: boolean;
  removed?: File[];
  choices?: ListFiles['choices'];
}

/** A file that has been through storage or a worker is another object. */
export function hasFile(files: readonly File[], { name, size }: File): boolean {
  return files.some((file) => file.name === name && file.size === size);
}

/** Exports often share a name, so a second of that name gets a number. */
function withOwnName(file: File, others: File[]): File {
  // An archive with a log in it is stored as its entries.
  const archives = others.map(({ name }) => ({ name: name.replace(/ › .*/, '') }));
  const name = unusedName(file.name, [...others, ...archives]);
  return name === file.name ? file : new File([file], name, file);
}

export function applyChange(
  list: ListFiles,
  {
    added = [],
    at = Infinity,
    replacesByName = false,
    removed = [],
    choices = new Map<string, ColumnChoice>(),
  }: ListChange = {},
): ListFiles {
  const isReplaced = (file: File): boolean =>
    replacesByName && added.some(({ name }) => name === file.name);
  const files = list.files.filter((file) => !hasFile(removed, file) && !isReplaced(file));
  added.forEach((file, index) => files.splice(at + index, 0, withOwnName(file, files)));
  const merged = new Map(list.choices);
  for (const [part, choice] of choices) merged.set(part, { ...merged.get(part), ...choice });
  return { files, choices: merged };
}

export function changeBetween(before: ListFiles, after: ListFiles): ListChange {
  return {
    added: after.files.filter((file) => !hasFile(before.files, file)),
    removed: before.files.filter((file) => !hasFile(after.files, file)),
    choices: after.choices,
  };
}
