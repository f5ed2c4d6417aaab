import ipaddr from 'ipaddr.js';
import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { MIB } from '../../base/limits.ts';
import { validate } from '../../base/validate.ts';
import { lookUp, nameOf } from '../../robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { CDN_RANGES, PRIVATE_RANGES, PUBLISHED_LISTS } from './published-lists.ts';
import { remembering } from './senders.ts';

type Range = ReturnType<typeof ipaddr.parseCIDR>;

/** An operator's addresses, for some of its crawlers. */
export interface AddressList {
  /** Catalogue names, or else the operator's own. In lower case. */
  names: string[];
  ranges: string[];
  /** Where the operator publishes it. Unset for a list that names its crawlers itself. */
  source?: string;
}

function listFor(names: string[], ranges: string[]): AddressList {
  return { names: names.map((name) => nameOf(resolveCrawler(name)).toLowerCase()), ranges };
}

const published = (): AddressList[] =>
  PUBLISHED_LISTS.map(({ source, names, ranges }) => ({ source, ...listFor(names, ranges) }));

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
function ownersOf(fileName: string, ranges: string[]): Omit<AddressList, 'ranges'> {
  const lists = published();
  const own = new Set(ranges);
  const overlapOf = (known: AddressList): number =>
    known.ranges.filter((each) => own.has(each)).length;
  const [nearest] = lists.filter(overlapOf).sort((a, b) => overlapOf(b) - overlapOf(a));
  const stem = fileName.toLowerCase().replace(/^.*[/\\]|(?: ?\(\d+\))?\.json$/g, '');
  const byName = lookUp(stem)?.name.toLowerCase();
  const named = lists.find(
    ({ source, names }) => source?.endsWith(`/${stem}.json`) || names.includes(byName ?? ''),
  );
  const owners = nearest ?? named ?? (byName && { names: [byName] });
  if (owners) return owners;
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
  return [{ ...ownersOf(fileName, ranges), ranges }];
}

/**
 * Where a request in a crawler's name came from. `claimed` is a published address in X-Forwarded-For, on
 * the word of someone who may be a proxy or a forger. `proxy` is a proxy that did not name its client,
 * and `likely-proxy` is one that is on no list.
 */
export const ORIGINS = [
  'unchecked',
  'published',
  'claimed',
  'proxy',
  'likely-proxy',
  'other',
] as const;
export type Origin = (typeof ORIGINS)[number];

type Hop = 'published' | 'cdn' | 'private' | 'other';

function parseRanges(ranges: string[]): Range[] {
  return ranges.map((text) => ipaddr.parseCIDR(text));
}

/** The nearest first. IIS writes a list's spaces as `+`, and some proxies add the port. */
function hopsIn(list: string, known: [Hop, Range[]][]): Hop[] {
  const entries = list.split(/[\s,+"]+/).filter((entry) => !/^(?:-|unknown)?$/.test(entry));
  return entries.reverse().map((entry) => {
    let bare = entry.replace(/^\[(.+)\](?::\d+)?$/, '$1');
    if (!ipaddr.isValid(bare)) bare = bare.replace(/:\d+$/, '');
    if (!ipaddr.isValid(bare)) return 'other';
    const address = ipaddr.process(bare);
    const isIn = ([start, bits]: Range): boolean =>
      start.kind() === address.kind() && address.match(start, bits);
    return known.find(([, ranges]) => ranges.some(isIn))?.[0] ?? 'other';
  });
}

/** Each proxy adds its own client to the list, so an entry is as good as the hops that are nearer. */
function originAlong(hops: Hop[]): Origin {
  let strangers = 0;
  let isPastCdn = false;
  for (const hop of hops) {
    if (hop === 'published') return strangers > 0 ? 'claimed' : 'published';
    if (hop === 'cdn') isPastCdn = true;
    // A CDN's client is the visitor. Elsewhere, one stranger may be a proxy that is not listed.
    if (hop === 'other' && (isPastCdn || ++strangers > 1)) return 'other';
  }
  return strangers > 0 ? 'other' : hops.length > 0 ? 'proxy' : 'unchecked';
}

/** For a crawler's name, the test of a request's address and X-Forwarded-For. Null where a list is missing. */
export type Verifier = (
  name: string,
) => ((address: string | null, forwarded: string | null) => Origin) | null;

/** Added lists count beside the published ones, since a log is older than the newest list. */
export function createVerifier(added: readonly AddressList[]): Verifier {
  const lists = [...published(), ...added];
  const cdn = parseRanges(CDN_RANGES);
  const internal = parseRanges(PRIVATE_RANGES);
  return remembering((name): ReturnType<Verifier> => {
    const own = lists.filter(({ names }) => names.includes(name.toLowerCase()));
    const isAtHand = ({ source }: AddressList): boolean =>
      own.some((each) => each.ranges.length > 0 && (each.source ?? source) === source);
    // With only some of a crawler's lists, its real requests would look fake.
    if (own.length === 0 || !own.every(isAtHand)) return null;
    const ranges = parseRanges(own.flatMap((each) => each.ranges));
    const hopsOf = remembering((list) =>
      hopsIn(list, [
        ['published', ranges],
        ['cdn', cdn],
        ['private', internal],
      ]),
    );
    return (address, forwarded) => {
      const hops = hopsOf(address ?? '');
      return originAlong(forwarded === null ? hops : hops.concat(hopsOf(forwarded)));
    };
  });
}
