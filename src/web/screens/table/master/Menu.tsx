import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { clamp } from '../../../../collections/numbers.js';
import { Dialog } from '../../../ui/Dialog.js';

/** What a menu belongs to. It opens under that, or with `isBeside` at its side. */
export interface MenuPlace {
  readonly box: DOMRect;
  readonly isBeside?: boolean;
}

const GAP = 6;

/** After its anchor if it fits there, or else before it. */
const clearOf = (from: number, to: number, size: number, room: number) =>
  to + size + 2 * GAP <= room ? to + GAP : from - size - GAP;
const within = (start: number, size: number, room: number) => clamp(start, GAP, room - size - GAP);

function put(menu: HTMLElement, { box, isBeside }: MenuPlace): void {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const left = isBeside ? clearOf(box.left, box.right, width, innerWidth) : box.right - width - GAP;
  const top = isBeside ? box.top : clearOf(box.top, box.bottom, height, innerHeight);
  menu.style.left = `${within(left, width, innerWidth)}px`;
  menu.style.top = `${within(top, height, innerHeight)}px`;
}

interface Props {
  readonly title: string;
  readonly place: MenuPlace;
  readonly children: ReactNode;
  onClose(): void;
}

/** A small dialog next to what it is about. A press anywhere else closes it. */
export function Menu({ title, place, children, onClose }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = frame.current;
    if (!menu) return;
    const observer = new ResizeObserver(() => put(menu, place));
    observer.observe(menu);
    return () => observer.disconnect();
  }, [place]);
  useEffect(() => {
    const listen = ({ target }: PointerEvent) =>
      target instanceof Node && !frame.current?.contains(target) && onClose();
    addEventListener('pointerdown', listen);
    return () => removeEventListener('pointerdown', listen);
  });
  return (
    <div ref={frame} className="menu-frame">
      <Dialog aside="menu" title={title} onClose={onClose}>
        {children}
      </Dialog>
    </div>
  );
}
