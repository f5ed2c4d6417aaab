import { footnote, type Report } from './blocks.ts';
import { reportToHtml } from './html.ts';
import { blocksToMarkdown } from './markdown.ts';

export const REPORT_FORMATS = {
  html: { extension: 'html', type: 'text/html', render: reportToHtml },
  markdown: {
    extension: 'md',
    type: 'text/markdown',
    render: ({ title, byline, blocks }: Report): string =>
      blocksToMarkdown([footnote(byline.join(' · ')), ...blocks], title),
  },
};

export type ReportFormat = keyof typeof REPORT_FORMATS;
