import { code, say } from '../base/text/message.ts';
import { list } from '../base/text/words.ts';
import { signalsIn } from '../effects/access/ai-policy.ts';
import { gapToSearch, searchAccessIn } from '../effects/access/search-access.ts';
import { nameOf } from '../robots/crawlers/catalogue.ts';
import { selectGroups } from '../robots/readings/select.ts';
import type { Crawler } from '../robots/readings/types.ts';
import { contentOf } from '../robots/syntax/scan.ts';
import {
  appendGroups,
  dropGroup,
  editClaims,
  leaveGroup,
  ownName,
  removeNeedlessEnd,
  rulesToCarry,
  settingsToCarry,
} from './groups.ts';
import { Refusal, type Revision } from './revision.ts';
import { starRuleMissedBy, takeBackBlock } from './unblock.ts';

/** Gives crawlers exactly the access that search engines have. Each keeps its delay and signals. */
export function allowLikeSearch(revision: Revision, chosen: readonly Crawler[]): void {
  const accesses = searchAccessIn(revision.file);
  const [access] = accesses;
  if (!access) {
    throw new Refusal(
      'Allow gives AI bots the access that search engines have, and your whole site is blocked from search engines. Unblock them first.',
    );
  }
  const differs = (crawler: Crawler): boolean => {
    const { extra, missing } = gapToSearch(revision.file, crawler, accesses);
    return Boolean(extra ?? missing);
  };
  takeBackBlock(revision, chosen);

  const { file } = revision;
  const moving = chosen.filter(differs);
  const named = moving.filter((crawler) => selectGroups(file, crawler).basis === 'named');
  editClaims(
    revision,
    () => named,
    (current, claim) =>
      claim.isExclusive ? dropGroup(current, claim.group) : leaveGroup(revision, claim),
  );
  removeNeedlessEnd(revision);

  const searchSignals = signalsIn(selectGroups(file, access.engine).groups).map(contentOf);
  const copies = moving.flatMap((crawler): [Crawler, string[]][] => {
    const had = selectGroups(file, crawler);
    const has = selectGroups(revision.file, crawler);
    const settings = settingsToCarry(had);
    const inherited = settingsToCarry(has);
    if (!differs(crawler) && settings.every((text) => inherited.includes(text))) return [];
    // The terms on which search engines are let in hold for a crawler that has none of its own.
    const signals = [signalsIn(had.groups), signalsIn(has.groups)].find(({ length }) => length > 0);
    const terms = new Set([...settings, ...(signals?.map(contentOf) ?? searchSignals)]);
    return [[crawler, [...terms, ...rulesToCarry(access.rules)]]];
  });
  appendGroups(revision, copies);
  const [copy] = copies;
  if (copy) {
    const url = starRuleMissedBy(revision.file, copy[0])?.path;
    if (url) {
      revision.shortfalls.push(
        say`Like ${nameOf(access.engine)}, these bots will be able to crawl URLs that the ${code('*')} rules block, such as ${code(url)}.`,
      );
    }
    revision.notes.push(
      `The allowed bots will get a copy of ${nameOf(access.engine)}’s rules. If you change those rules later, change the copy too.`,
    );
  }
  const missed = chosen.filter(differs).map(ownName);
  if (missed.length > 0) throw new Refusal(`No safe edit was found that allows ${list(missed)}.`);
}
