import { useRef, useState } from 'react';

const CONTROL = 'button, a, summary, label, input, [role="button"]';
/** Steppers such as zoom and undo, which people press in quick runs, and boxes where a double click selects. */
const REPEATS = '[data-repeats], input:not([type="checkbox"]), textarea';
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 30;
const SLOW_MS = 300;

interface Press {
  readonly event: PointerEvent;
  /** The controls that were showing when it began. */
  readonly showing: ReadonlySet<Element>;
}

/** The browser counts a mouse's clicks, but Safari does not count taps. */
function isEcho({ event }: Press, click: MouseEvent, counted: MouseEvent): boolean {
  const wait = event.timeStamp - counted.timeStamp;
  if (event.pointerType === 'mouse') return click.detail > 1 && wait < DOUBLE_CLICK_MS;
  const gap = Math.hypot(click.clientX - counted.clientX, click.clientY - counted.clientY);
  return wait < DOUBLE_TAP_MS && gap < FINGER_PIXELS;
}

/**
 * For the whole page: a gesture counts once, and only on a control that was showing when it began.
 * So a double click is one click, a held Enter is one press, and a tap never lands on what it opened.
 */
export function countGesturesOnce(): void {
  let pending: Press | undefined;
  let counted: MouseEvent | undefined;
  let countedOn: Element | null = null;
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onPress = (event: PointerEvent) => {
    pending = { event, showing: new Set(document.querySelectorAll(CONTROL)) };
  };
  const onClick = (click: MouseEvent) => {
    const press = pending;
    pending = undefined;
    // The clicks of a key, a label or a script follow no press of their own.
    if (!press || click.detail === 0 || !(click.target instanceof Element)) return;
    const control = click.target.closest(CONTROL);
    if (control && !press.showing.has(control)) return drop(click);
    const isRun = control?.closest(REPEATS) && countedOn === control;
    if (counted && !isRun && isEcho(press, click, counted)) return drop(click);
    counted = click;
    countedOn = control;
  };
  const onKey = (event: KeyboardEvent) => {
    const isHeldEnter = event.repeat && event.key === 'Enter';
    if (isHeldEnter && !(event.target instanceof HTMLTextAreaElement)) drop(event);
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
}

/** `once(work)` does nothing while earlier work is still under way. `isSlow` once that has taken a while. */
export function useOnce(): { readonly isSlow: boolean; once(work: () => unknown): void } {
  const working = useRef(false);
  const [isSlow, setSlow] = useState(false);
  const once = (work: () => unknown) => {
    if (working.current) return;
    const result = work();
    if (!(result instanceof Promise)) return;
    working.current = true;
    // Not a delayed CSS transition, which has the browser draw frame after frame while the answer is awaited.
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    result.finally(() => {
      working.current = false;
      clearTimeout(timer);
      setSlow(false);
    });
  };
  return { isSlow, once };
}

/** There a box should not take the focus by itself, which would raise a keyboard over what is under it. */
export const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;
