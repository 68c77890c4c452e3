/** From a drawing in the page to pixels. An SVG shown as an image has no stylesheets and loads nothing, so it takes both along. */
import { refuse } from '../../../schema/index.js';

const DENSITY = 2;
const STYLES =
  /^(fill|stroke|font|stop-|marker-|transform|text-(anchor|transform|shadow)|(opacity|color|display|visibility|filter|paint-order|vector-effect|dominant-baseline|letter-spacing|mix-blend-mode|clip-rule|rx|ry|r)$)/;

export function canvasOf(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return { canvas, context: canvas.getContext('2d') ?? refuse('picture-kind') };
}

/** Not `decode`, which waits for as long as the tab is out of sight. */
const loaded = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src });
  });

async function embed(element: SVGImageElement): Promise<void> {
  if (element.href.baseVal.startsWith('data:')) return;
  const image = await loaded(element.href.baseVal);
  const { canvas, context } = canvasOf(image.naturalWidth, image.naturalHeight);
  context.drawImage(image, 0, 0);
  element.setAttribute('href', canvas.toDataURL('image/webp', 0.92));
}

export async function rasterised(svg: SVGSVGElement): Promise<HTMLCanvasElement> {
  const { clientWidth: width, clientHeight: height } = svg;
  // The picture is of where everything ends up.
  for (const animation of svg.getAnimations({ subtree: true })) animation.cancel();
  const copy = document.importNode(svg, true);
  const copies = copy.querySelectorAll<SVGElement>('*');
  const names = [...getComputedStyle(svg)].filter((name) => STYLES.test(name));
  for (const [at, element] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(element);
    for (const name of names) {
      const value = style.getPropertyValue(name);
      // Some browsers leave an element's own `transform` attribute out of its style.
      if (name !== 'transform' || value !== 'none') copies[at]?.style.setProperty(name, value);
    }
  }
  await Promise.all([...copy.querySelectorAll('image')].map(embed));
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const image = await loaded(
    `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`,
  );
  const { canvas, context } = canvasOf(DENSITY * width, DENSITY * height);
  context.fillStyle = getComputedStyle(svg.parentElement ?? svg).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
