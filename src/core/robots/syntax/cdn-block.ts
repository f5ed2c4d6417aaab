import type { RobotsFile } from './parse.ts';
import type { Line } from './scan.ts';

/** Lines that a CDN serves in front of the owner's file. */
export interface CdnBlock {
  /** As its marker spells it, such as "Cloudflare". */
  provider: string;
  lastLine: number;
  /** All that follows it. */
  ownersText: string;
}

const MARKER = /^#\s*(BEGIN|END) (\w[\w ]{0,30}) (?:managed content|bot preference sync)\s*$/i;

/** Cloudflare serves these comments alone for a site that has no file of its own. */
export function isCdnPolicy({ text, lines }: RobotsFile): boolean {
  return (
    text.startsWith('# As a condition of accessing this website') &&
    lines.every(({ form }) => form === 'blank')
  );
}

/** Comments, such as a licence's terms, may stand above its first marker. */
export function findCdnBlock({ text, lines }: RobotsFile): CdnBlock | null {
  const markerOn = ({ text: lineText }: Line): string[] => MARKER.exec(lineText.trim()) ?? [];
  const first = lines.find((line) => line.form !== 'blank' || markerOn(line).length > 0);
  const [, word, provider] = first ? markerOn(first) : [];
  if (!provider || word?.toUpperCase() !== 'BEGIN') return null;
  const last = lines.find((line) => markerOn(line)[1]?.toUpperCase() === 'END');
  if (!last) return null;
  const ownersText = text.slice(lines[last.number]?.from ?? text.length);
  return { provider, lastLine: last.number, ownersText };
}
