import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';

/** Where the plane's origin is drawn, and the pixels to a metre. */
export interface Viewport {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

/** The wheel, the middle button and two fingers move the view even over what one finger would drag. */
const pansAnywhere = ({ type, button, touches }: MouseEvent & Partial<TouchEvent>) =>
  type === 'wheel' || button === 1 || (touches?.length ?? 0) > 1;

/** Lets a hand pan and zoom. What it returns must be told of every view that is set in another way. */
export function followGestures(
  element: SVGSVGElement,
  scales: [least: number, most: number],
  onMove: (view: Viewport) => void,
): (view: Viewport) => void {
  const behaviour = zoom<SVGSVGElement, unknown>()
    // By default it reads the size in a way that throws once the map has left the page.
    .extent(() => [
      [0, 0],
      [element.clientWidth, element.clientHeight],
    ])
    .scaleExtent(scales)
    .clickDistance(6)
    .filter((event) => pansAnywhere(event) || (!event.button && !event.target.closest('.movable')))
    .on('zoom', ({ sourceEvent, transform }) => sourceEvent && onMove(transform));
  const selection = select(element).call(behaviour).on('dblclick.zoom', null);
  return ({ x, y, k }) => selection.call(behaviour.transform, zoomIdentity.translate(x, y).scale(k));
}
