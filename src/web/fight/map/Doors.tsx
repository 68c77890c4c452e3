import type { MouseEvent } from 'react';
import { clamp } from '../../../collections/numbers.js';
import type { Door } from '../../../space/index.js';
import { describeDoorWork, nameDoor, type Speaker } from '../../../text/index.js';
import { clearOf } from '../../map/layout.js';
import type { Projection } from '../../map/MapCanvas.js';
import { asButton } from '../../map/shapes.js';
import { useSpeaker } from '../../speaker.js';

const LEAF = 'M-3 4.5V-2.5Q-3-4.5 0-4.5T3-2.5V4.5Z';
const PADLOCK = 'M-3.5-.5H3.5V4.5H-3.5ZM-2-.5V-2.3A2 2 0 0 1 2-2.3V-.5';
const TOUCH_RADIUS = 15;

/** What a tap on it does. */
function titleOf(speaker: Speaker, { id, open, locked }: Door, locks: boolean): string {
  const which = nameDoor(speaker, id);
  if (locks)
    return speaker.say(
      locked ? ['Quitar la llave a {which}', 'Unlock {which}'] : ['Echar la llave a {which}', 'Lock {which}'],
      { which },
    );
  const work = describeDoorWork(speaker, id, !open);
  return locked && !open ? speaker.say(['{work} (con llave)', '{work} (locked)'], { work }) : work;
}

interface Props {
  readonly doors: readonly Door[];
  readonly on: Projection;
  /** The id of the door that stands out. */
  readonly marked?: string;
  /** A tap locks or unlocks. */
  readonly locks?: boolean;
  onTap(door: Door): void;
  /** By the other button of the mouse. */
  onLock?(door: Door): void;
}

/** A handle on each door, or beside whoever is standing in the way of it. */
export function Doors({ doors, on, marked, locks = false, onTap, onLock }: Props) {
  const speaker = useSpeaker();
  const size = clamp(on.scale / 18, 0.8, 1.2);
  const taken = [...on.drawn.values()];
  return doors.map((door) => {
    const { id, line, open, locked } = door;
    const [[x, y], [toX, toY]] = line;
    const middle = on.toPixel({ x: (x + toX) / 2, y: (y + toY) / 2 });
    const at = clearOf(taken, TOUCH_RADIUS * size, middle, Math.atan2(y - toY, toX - x));
    const handlers = {
      ...asButton(() => onTap(door)),
      onContextMenu(event: MouseEvent) {
        if (!onLock) return;
        event.preventDefault();
        onLock(door);
      },
    };
    return (
      <g
        key={id}
        className={`door-handle ${open ? 'open' : ''} ${locked ? 'locked' : ''} ${id === marked ? 'marked' : ''}`}
        transform={`translate(${at.x} ${at.y}) scale(${size})`}
        {...handlers}
      >
        <title>{titleOf(speaker, door, locks)}</title>
        {at !== middle && (
          <line className="leader" x2={(middle.x - at.x) / size} y2={(middle.y - at.y) / size} />
        )}
        <circle className="touch" r={TOUCH_RADIUS} />
        <circle r={9} />
        <path d={locked && !open ? PADLOCK : LEAF} />
      </g>
    );
  });
}
