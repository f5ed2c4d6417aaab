import { dayOf, filled, statusOf, type LineReader } from './layout.ts';

// Amazon's application load balancer. The classic one differs only by having no type in front.

const LINE =
  /^(?:[a-z\d]+ )?(\d{4}-\d\d-\d\d)T[^ ]+ [^ ]+ ([^ ]+):\d+ (?:[^ ]+ ){4}([^ ]+) (?:[^ ]+ ){2}(\d+|-) "[^ ]+ ([^ ]+) [^"]*" "([^"\\]*(?:\\.[^"\\]*)*)"/;

export function loadBalancerReader(): LineReader {
  return (line) => {
    const [found, date = '', address = '', status, bytes, target = '', header] =
      LINE.exec(line) ?? [];
    if (!found) return null;
    return {
      target: target.replace(/^(https?:\/\/[^/]*?):(?:80|443)(?=\/)/, '$1'),
      header: filled(header),
      address: address.replace(/^\[|\]$/g, ''),
      forwarded: null,
      site: null,
      day: dayOf(date),
      status: statusOf(status),
      bytes: Number(bytes) || 0,
      hits: 1,
    };
  };
}
