import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

/** Names that only a private network can resolve. */
const LOCAL_NAME = /^[^.]+\.?$|\.(?:localhost|local|internal|lan|home\.arpa)\.?$/;

export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // Only this block of IPv6 is given out. The rest has old forms of IPv4 addresses, such as ::7f00:1.
  const isGivenOut = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3'));
  return isGivenOut && parsed.range() === 'unicast';
}

/**
 * The public addresses of a host, which are the only ones to connect to. Null where it has none.
 * Behind a proxy, only the proxy may be able to resolve names, and the list is then empty.
 */
export async function publicAddressesOf(
  hostname: string,
  isProxied: boolean,
): Promise<LookupAddress[] | null> {
  const name = hostname.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(name) && LOCAL_NAME.test(name)) return null;
  let found: LookupAddress[];
  try {
    found = await lookup(name, { all: true });
  } catch (error) {
    if (isProxied) return [];
    throw error;
  }
  const addresses = found.filter(({ address }) => isPublicAddress(address));
  return addresses.length === 0 || (isProxied && addresses.length < found.length)
    ? null
    : addresses;
}
