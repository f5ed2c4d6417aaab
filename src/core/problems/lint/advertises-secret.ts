import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

const SECRET =
  /\/(?:\.(?:env|git|svn|hg|htpasswd|ssh|aws)\b|id_rsa|wp-config\.php|(?:(?:db|sql|site|database|old)[-_]?|_)?backups?(?:[-_]?\d[\d_-]*)?(?:[/.$]|$)|(?:db|sql|database)[-_]?dumps?\b|(?:secrets?|credentials)(?:\/\*?$|\.\w+$|$)|passwords?\.(?:txt|csv|xlsx?)\b)|\/[\w.-]{1,80}\.(?:sql|bak|pem|sqlite)(?:\.(?:gz|zip|bz2))?\$?$/i;

export const advertisesSecret: LintRule = {
  code: 'advertises-secret',
  title: 'Your robots.txt reveals a path that looks private',
  rank: RANKS.privatePaths,
  advice: 'Take the file off the server or put it behind a password, and remove the rule.',
  examples: { invalid: 'Disallow: /backup/', valid: 'Disallow: /backup-cameras' },
  check: eachLine(['disallow'], (line) => {
    const secret = SECRET.exec(line.value)?.[0];
    // Deep in a site, "backup" is more often the topic of a page than a copy of the site.
    if (secret === undefined || (/backup/i.test(secret) && line.value.split('/').length > 4))
      return;
    const message = say`Anyone can read robots.txt and find ${code(line.value)} here. If it is private, remove it from the server or put it behind a login.`;
    return aboutValue(line, 'warning', message);
  }),
};
