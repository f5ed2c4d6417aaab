import ipaddr from 'ipaddr.js';
import * as v from 'valibot';
import { lookUp, nameOf } from '../crawlers/catalogue.ts';
import { resolveCrawler } from '../crawlers/find.ts';
import { validate } from '../formats/case.ts';
import { InputError } from '../formats/input-error.ts';
import { MIB } from '../limits.ts';
import { PUBLISHED_LISTS } from './published-lists.ts';
import { remembering } from './senders.ts';

type Range = ReturnType<typeof ipaddr.parseCIDR>;

/** An operator's addresses, for some of its crawlers. */
export interface AddressList {
  /** Catalogue names, or else the operator's own. In lower case. */
  names: string[];
  ranges: string[];
}

function listFor(names: string[], ranges: string[]): AddressList {
  return { names: names.map((name) => nameOf(resolveCrawler(name)).toLowerCase()), ranges };
}

const published = (): (AddressList & { source: string })[] =>
  PUBLISHED_LISTS.map(({ source, names, ranges }) => ({
    source,
    ...listFor(names.split(','), ranges.trim().split(/\s+/)),
  }));

const range = v.pipe(
  v.string(),
  v.transform((text) => (text.includes('/') ? text : `${text}/${text.includes(':') ? 128 : 32}`)),
  v.check((text) => ipaddr.isValidCIDR(text), 'no address range'),
);
const operatorSchema = v.object({
  prefixes: v.array(v.object({ ipv4Prefix: v.optional(range), ipv6Prefix: v.optional(range) })),
});
const namedSchema = v.record(
  v.string(),
  v.object({ names: v.array(v.string()), ranges: v.array(range) }),
);

/** An operator's list names no crawler. It is told by the ranges that it shares with ours, or else by its file's name. */
function ownersOf(fileName: string, ranges: string[]): string[] {
  const lists = published();
  const own = new Set(ranges);
  const overlapOf = (known: AddressList): number =>
    known.ranges.filter((each) => own.has(each)).length;
  const [nearest] = lists.filter(overlapOf).sort((a, b) => overlapOf(b) - overlapOf(a));
  const stem = fileName.toLowerCase().replace(/^.*[/\\]|(?: ?\(\d+\))?\.json$/g, '');
  const byName = lookUp(stem)?.name.toLowerCase();
  const named = lists.find(
    ({ source, names }) => source.endsWith(`/${stem}.json`) || names.includes(byName ?? ''),
  );
  const names = (nearest ?? named)?.names ?? (byName && [byName]);
  if (names) return names;
  throw new InputError(
    `${fileName} does not say whose addresses it holds. Name the file after its crawler, such as Googlebot.json.`,
  );
}

export function checkAddressListSize(name: string, bytes: number): void {
  if (bytes > 5 * MIB)
    throw new InputError(`${name} is larger than the limit of 5 MiB for a list of addresses.`);
}

/** Reads a list as operators publish it, or lists with their crawlers' names. */
export function readAddressLists(fileName: string, json: string): AddressList[] {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new InputError(`${fileName} is no list of addresses: it is not valid JSON.`);
  }
  const named = v.safeParse(namedSchema, value);
  if (named.success && Object.keys(named.output).length > 0)
    return Object.values(named.output).map(({ names, ranges }) => listFor(names, ranges));
  const ranges = validate(fileName, operatorSchema, value).prefixes.flatMap(
    ({ ipv4Prefix, ipv6Prefix }) => ipv4Prefix ?? ipv6Prefix ?? [],
  );
  return [{ names: ownersOf(fileName, ranges), ranges }];
}

function isWithin(text: string, ranges: Range[]): boolean {
  // Some proxies add the port.
  const bare = text.replace(/^([\d.]+):\d+$/, '$1');
  if (!ipaddr.isValid(bare)) return false;
  const address = ipaddr.process(bare);
  return ranges.some(
    ([start, bits]) => start.kind() === address.kind() && address.match(start, bits),
  );
}

/** For a crawler's name, the test of whether an address is its operator's. Null where there is no list. */
export type Verifier = (name: string) => ((address: string) => boolean) | null;

/** Added lists count beside the published ones, since a log is older than the newest list. */
export function createVerifier(added: readonly AddressList[]): Verifier {
  const lists = [...published(), ...added];
  return (name) => {
    const own = lists.filter(({ names }) => names.includes(name.toLowerCase()));
    const ranges = own.flatMap((each) => each.ranges).map((text) => ipaddr.parseCIDR(text));
    return own.length === 0 ? null : remembering((address) => isWithin(address, ranges));
  };
}
