import { sentences } from '../../core/base/text/message.ts';
import { detectPlatform } from '../../core/evidence/platforms/detect.ts';
import { ANY_PLATFORM, platformWithId } from '../../core/evidence/platforms/table.ts';
import { homePageOf } from '../../core/evidence/site/site-check.ts';
import { lastCheckOf } from '../state/live-site.ts';
import { notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { showUploadCheck } from './view.ts';

/** Says where a downloaded file goes, which only its platform can tell. */
export function tellNextStep(workbench: Workbench, showSteps: () => void): void {
  const state = workbench.getState();
  const { text, baseline, platform: chosen } = state.draft;
  const platform = platformWithId(
    chosen ?? detectPlatform(homePageOf(lastCheckOf(state)), [baseline.text, text])?.id,
  );
  const [next, action] =
    platform === ANY_PLATFORM
      ? [platform.ways[0].put, { label: 'Check the upload', run: () => showUploadCheck(workbench) }]
      : [
          platform
            ? `${platform.name} takes it in its own way.`
            : 'Where it goes depends on what your site runs on.',
          { label: 'Show the steps', run: showSteps },
        ];
  notify(workbench, { tone: 'info', message: sentences('Downloaded.', next), action });
}
