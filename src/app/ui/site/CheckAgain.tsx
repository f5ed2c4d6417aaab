import type { ReactNode } from 'react';
import { hostOf } from '../../../core/match/url.ts';
import { localFetchPath } from '../../fetch/local-server.ts';
import { liveSiteOf } from '../../state/live-site.ts';
import type { State } from '../../state/state.ts';
import { useSelector } from '../hooks.ts';
import { useSiteCheck } from './use-site-check.tsx';

/** Undefined before a first check. A misplaced file is looked for again, or it would seem fixed. */
function checkedAddress({ draft: { site }, list }: State): string | undefined {
  const check = list.loaded?.contents.siteChecks?.findLast(
    ({ origin }) => hostOf(origin) === hostOf(site ?? ''),
  );
  return check && check.origin + (URL.parse(check.misplaced ?? '')?.pathname ?? '');
}

export function CheckAgain(): ReactNode {
  const address = useSelector(checkedAddress);
  const isRunning = useSelector((state) => liveSiteOf(state).run !== undefined);
  const { check, dialog } = useSiteCheck();
  const link = (label: string, asCrawlers: boolean): ReactNode => (
    <button
      type="button"
      className="link"
      disabled={isRunning}
      onClick={() => address && check(address, { isForOpenDraft: true, asCrawlers })}
    >
      {label}
    </button>
  );
  return (
    <>
      {address && (
        <p className="row">
          {link('Check the site again', false)}
          {localFetchPath() && link('Check it as crawlers', true)}
        </p>
      )}
      {dialog}
    </>
  );
}
