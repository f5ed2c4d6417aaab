import type { Message } from '../../base/text/message.ts';
import type { Platform } from '../../evidence/platforms/platform.ts';
import { isFileWide, knownField } from '../../robots/readings/fields.ts';
import type { Group } from '../../robots/readings/groups.ts';
import { settingsOf } from '../../robots/readings/settings.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';

/** What to give a platform, and by our model of it, what it will then serve. */
export interface Rendition {
  output: string;
  /** Null where that cannot be known. */
  served: string | null;
  notes?: Message[];
  /** Why it would be served otherwise, if it is. */
  cause?: string;
}

export interface Site {
  platform: Platform;
  /** What it serves now, without a CDN's lines. Null where that is not known. */
  live: RobotsFile | null;
}

/** The ways to write a file for a platform, the plainest first. */
export type Writer = (file: RobotsFile, site: Site) => Iterable<Rendition>;

export function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

export function fileWideLinesOf({ lines }: RobotsFile): Line[] {
  return lines.filter((line) => isFileWide(knownField(line)));
}

/** A group's rules and settings, in their order. */
export function bodyOf(group: Group): Line[] {
  return [...group.rules, ...settingsOf(group)].sort((a, b) => a.number - b.number);
}
