import {
  Ban,
  Bot,
  ChartColumn,
  Check,
  ChevronDown,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  Contrast,
  Download,
  Ellipsis,
  FileText,
  GitCompareArrows,
  Info,
  Link,
  ListChecks,
  Maximize2,
  OctagonAlert,
  Redo2,
  ShieldCheck,
  SquareCheck,
  TriangleAlert,
  Undo2,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = {
  check: Check,
  cross: X,
  clear: CircleCheck,
  partial: Contrast,
  unchecked: CircleDashed,
  inapplicable: CircleMinus,
  safe: ShieldCheck,
  warning: TriangleAlert,
  error: OctagonAlert,
  info: Info,
  undo: Undo2,
  redo: Redo2,
  blocked: Ban,
  widen: Maximize2,
  chevron: ChevronDown,
  download: Download,
  more: Ellipsis,
  file: FileText,
  overview: ListChecks,
  crawlers: Bot,
  urlList: Link,
  logs: ChartColumn,
  checks: SquareCheck,
  changes: GitCompareArrows,
};

/** Decoration only: the meaning always stands beside it in words. */
export function Icon({ name }: { name: keyof typeof ICONS }): ReactNode {
  const Shape = ICONS[name];
  return <Shape className="icon" aria-hidden="true" />;
}
