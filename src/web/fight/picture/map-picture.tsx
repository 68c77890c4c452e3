/** The map as the players see it, as a picture. It is drawn off screen, from the view that the host makes for them. */

import { createRoot } from 'react-dom/client';
import { clamp } from '../../../collections/numbers.js';
import { teamsOf } from '../../../engine/index.js';
import type { PlayersMap } from '../../../host/index.js';
import { refuse } from '../../../schema/index.js';
import { readTiles } from '../../../space/index.js';
import { client } from '../../data/client.js';
import { decoded } from '../../data/pictures/sizes.js';
import type { Patch } from '../../data/pictures/usePicture.js';
import { Goals } from '../../map/Goals.js';
import { MapCanvas } from '../../map/MapCanvas.js';
import { useSpeaker } from '../../speaker.js';
import { withKnownMap } from '../known-map.js';
import { Declared } from '../map/Declared.js';
import { tokensOf } from '../map/fight-tokens.js';
import { focusOf } from '../map/focus.js';
import Ground from '../map/Ground.js';
import { canvasOf, rasterised } from './rasterising.js';

/** Terrain, icons and portraits arrive one by one. The drawing is whole once it has stood still this long. */
const STILL_MS = 400;
const LONGEST_MS = 8000;
/** In pixels: its width, and the least and most of its height. */
const FRAME = { width: 800, lowest: 450, highest: 900 };

function Scene({ view, events, patches }: PlayersMap & { patches?: readonly Patch[] }) {
  const { state } = view;
  const { map, objectives, rules } = state;
  const tokens = tokensOf(useSpeaker(state), view, events);
  const { ground } = focusOf(view, events);
  return (
    <MapCanvas
      map={map}
      patches={patches}
      tokens={tokens}
      action={{ needed: tokens.filter(({ out }) => !out), ground }}
    >
      {(on) => (
        <>
          <Goals on={on} objectives={objectives} teams={teamsOf(state)} rules={rules} />
          {map && <Ground on={on} view={view} map={map} strides={[]} />}
          <Declared on={on} state={state} />
        </>
      )}
    </MapCanvas>
  );
}

/** B8: of a picture under fog, only the tiles that the players' own devices would be given. */
async function seenPart({ hash, grid, seen }: NonNullable<PlayersMap['fogged']>): Promise<Patch[]> {
  const whole = await decoded(await client.readPicture(hash, 'screen'));
  const { canvas, context } = canvasOf(whole.width, whole.height);
  const [width, height] = [whole.width / grid.columns, whole.height / grid.rows];
  for (const tile of readTiles(seen, grid))
    context.rect((tile % grid.columns) * width, Math.floor(tile / grid.columns) * height, width, height);
  context.clip();
  context.drawImage(whole, 0, 0);
  whole.close();
  return [{ href: canvas.toDataURL('image/jpeg', 0.92), left: 0, top: 0, width: 1, height: 1 }];
}

async function drawingIn(stage: HTMLElement, awaited: string): Promise<SVGSVGElement> {
  const deadline = Date.now() + LONGEST_MS;
  for (let before = ''; ; ) {
    await new Promise((resume) => setTimeout(resume, STILL_MS));
    const svg = stage.querySelector<SVGSVGElement>('.map > svg');
    const isLate = Date.now() > deadline;
    if (svg?.querySelector('.scale') && (isLate || (svg.innerHTML === before && svg.querySelector(awaited))))
      return svg;
    if (isLate) refuse('picture-kind');
    before = svg?.innerHTML ?? '';
  }
}

async function draw(scene: PlayersMap): Promise<HTMLCanvasElement> {
  // A picture that is missing leaves the map drawn, as it does on their screens.
  const patches = scene.fogged && (await seenPart(scene.fogged).catch(() => undefined));
  const { ground } = focusOf(scene.view, scene.events);
  const shape = ground ? (ground.top - ground.bottom) / (ground.right - ground.left) : 0;
  const stage = Object.assign(document.createElement('div'), { inert: true });
  Object.assign(stage.style, { position: 'fixed', top: 0, left: '-200vw', translate: '-100%' });
  stage.style.width = `${FRAME.width}px`;
  stage.style.height = `${Math.round(clamp(shape * FRAME.width, FRAME.lowest, FRAME.highest))}px`;
  document.body.append(stage);
  const root = createRoot(stage, { identifierPrefix: 'stage' });
  try {
    root.render(<Scene {...scene} patches={patches} />);
    return await rasterised(await drawingIn(stage, scene.view.state.map?.image ? '.pictured' : '.scale'));
  } finally {
    root.unmount();
    stage.remove();
  }
}

let latest: { readonly print: string; readonly canvas: Promise<HTMLCanvasElement> } | undefined;

export async function drawPlayersMap(id: string) {
  const scene = await client.readPlayersMap({ id });
  if (latest?.print !== scene.print)
    latest = { print: scene.print, canvas: draw({ ...scene, view: withKnownMap(scene.view, undefined) }) };
  const canvas = await latest.canvas.catch((error) => {
    latest = undefined;
    throw error;
  });
  return { print: scene.print, canvas };
}
