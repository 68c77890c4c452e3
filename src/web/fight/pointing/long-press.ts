const HOLD_MS = 500;
/** A finger that strays further, in pixels, is dragging. */
const SLACK = 8;

/** Calls back when one finger or the mouse rests on the element. That press is then no tap. Returns how to stop. */
export function watchLongPress(element: Element, onHold: (press: PointerEvent) => void): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  let press: PointerEvent | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasHeld = false;
  const cancel = () => {
    clearTimeout(timer);
    press = undefined;
  };
  const begin = (event: PointerEvent) => {
    cancel();
    wasHeld = false;
    const { target, isPrimary, button } = event;
    // A long press on a door locks it.
    const isFree = target instanceof Element && element.contains(target) && !target.closest('.door-handle');
    if (!isFree || !isPrimary || button !== 0) return;
    press = event;
    timer = setTimeout(() => {
      wasHeld = true;
      onHold(event);
    }, HOLD_MS);
  };
  const stray = ({ clientX, clientY }: PointerEvent) => {
    if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLACK) cancel();
  };
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', begin, options);
  addEventListener('pointermove', stray, options);
  addEventListener('pointerup', cancel, options);
  addEventListener('pointercancel', cancel, options);
  // One made with the keyboard has no `detail`.
  addEventListener('click', (event) => wasHeld && event.detail > 0 && swallow(event), options);
  addEventListener('contextmenu', (event) => (press || wasHeld) && swallow(event), options);
  return () => {
    cancel();
    stop.abort();
  };
}
