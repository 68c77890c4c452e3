import { clamp } from '../../../collections/numbers.js';
import './pointing.css';
import { Crosshair } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { State } from '../../../engine/index.js';
import { ARROWS, type Pixel } from '../../map/layout.js';
import type { Projection } from '../../map/MapCanvas.js';
import { useSpeaker } from '../../speaker.js';
import { describePlace } from './places.js';

const STEP = { plain: 16, shifted: 64 };

interface Props {
  readonly on: Projection;
  readonly state: State;
  onPoint(at: Pixel): void;
  onCancel(): void;
}

/** Covers the map until a place is chosen, so that the tap cannot change an order that is being drafted. */
export default function Aim({ on, state, onPoint, onCancel }: Props) {
  const speaker = useSpeaker(state);
  const { width, height } = on.frame;
  const [cross, setCross] = useState({ x: width / 2, y: height / 2 });
  const cover = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const before = document.activeElement;
    cover.current?.focus();
    return () => (before instanceof HTMLElement ? before.focus() : undefined);
  }, []);
  const origin = on.toPixel({ x: 0, y: 0 });
  const aimed = { x: (cross.x - origin.x) / on.scale, y: (origin.y - cross.y) / on.scale };
  const press = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!way && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (!way) return onCancel();
    const step = STEP[event.shiftKey ? 'shifted' : 'plain'];
    const within = (value: number, most: number) => clamp(value, 0, most);
    setCross({ x: within(cross.x + way[0] * step, width), y: within(cross.y - way[1] * step, height) });
  };
  return (
    <>
      <button
        type="button"
        ref={cover}
        className="ping-aim"
        style={{ height }}
        onKeyDown={press}
        onClick={(event) => onPoint(event.detail > 0 ? on.toMetres(event) : aimed)}
      >
        <Crosshair aria-hidden size={32} style={{ left: cross.x, top: cross.y }} />
        <span className="by-touch">
          {speaker.say([
            'Toca el lugar. También puedes señalar manteniendo pulsado.',
            'Tap the place. You can also point with a long press.',
          ])}
        </span>
        <span className="by-keys">
          {speaker.say([
            'Apunta con las flechas y señala con Intro. Esc cancela.',
            'Aim with the arrows and point with Enter. Esc cancels.',
          ])}
        </span>
      </button>
      <span className="unseen" role="status">
        {describePlace(speaker, state, aimed)}
      </span>
    </>
  );
}
