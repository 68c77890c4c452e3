import './terrain.css';
import './settings.css';
import { useId } from 'react';
import type { Projection } from '../MapCanvas.js';
import { Textures } from './Textures.js';

/** The clouds are far below, so zooming leaves them this large. */
const CLOUD_PIXELS = 6;

/** What is under a fight in the air that has no map. */
export default function OpenSky({ on: { frame } }: { on: Projection }) {
  const id = useId();
  return (
    <g className="terrain sky" transform={`matrix(1 0 0 -1 0 ${frame.height})`}>
      <Textures id={id} setting="sky" thickness={CLOUD_PIXELS} />
      <rect className="land" {...frame} />
      <rect {...frame} fill={`url(#${id}land)`} />
    </g>
  );
}
