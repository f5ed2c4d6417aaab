import { hasOwnToken, lookUp, ownerOf } from '../../crawlers/catalogue.ts';
import { google } from '../../readings/google.ts';
import { standard } from '../../readings/standard.ts';
import { code, say } from '../../text/message.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const unknownAgent: LintRule = {
  code: 'unknown-agent',
  title: 'Name not in the catalogue',
  advice: 'Check the name against its operator’s documentation.',
  check: eachLine(['user-agent'], (line) => {
    const name = standard.nameIn(line.value);
    if (name === null || name === '*' || ownerOf(name)) return;
    const follower = lookUp(name);
    if (follower && !hasOwnToken(follower)) {
      const message = `${follower.name} has no confirmed name of its own, so this group is unlikely to reach it. It is reported to follow the rules for ${follower.tokens.join()}.`;
      return aboutValue(line, 'info', message);
    }
    const cut = google.nameIn(line.value);
    const reading =
      cut === null || cut === name
        ? ''
        : say` Google’s parser reads it as ${code(line.value.slice(0, cut.length))}; others take the whole name.`;
    return aboutValue(
      line,
      'info',
      say`${code(line.value)} is not in the catalogue, so check it against its operator’s page.${reading}`,
    );
  }),
};
