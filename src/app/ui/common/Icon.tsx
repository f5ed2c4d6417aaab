import {
  Ban,
  Check,
  ChevronDown,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  Contrast,
  Download,
  Info,
  Maximize2,
  OctagonAlert,
  Redo2,
  ShieldCheck,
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
};

/** Decoration only: the meaning always stands beside it in words. */
export function Icon({ name }: { name: keyof typeof ICONS }): ReactNode {
  const Shape = ICONS[name];
  return <Shape className="icon" aria-hidden="true" />;
}
