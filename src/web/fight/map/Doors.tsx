import type { KeyboardEvent, MouseEvent } from 'react';
import type { Door } from '../../../space/map.js';
import type { Phrase } from '../../../text/language.js';
import type { Projection } from '../../map/MapCanvas.js';
import { useSpeaker } from '../../preferences.js';

const LEAF = 'M-3 4.5V-2.5Q-3-4.5 0-4.5T3-2.5V4.5Z';
const PADLOCK = 'M-3.5-.5H3.5V4.5H-3.5ZM-2-.5V-2.3A2 2 0 0 1 2-2.3V-.5';

function stateOf({ open, locked }: Door): Phrase {
  if (open) return ['abierta', 'open'];
  return locked ? ['cerrada con llave', 'locked'] : ['cerrada', 'shut'];
}

interface Props {
  readonly doors: readonly Door[];
  readonly on: Projection;
  onTap(door: Door): void;
  /** By the other button of the mouse. */
  onLock?(door: Door): void;
}

/** A handle on each door. */
export function Doors({ doors, on, onTap, onLock }: Props) {
  const speaker = useSpeaker();
  return doors.map((door) => {
    const { id, line, open, locked } = door;
    const { x, y } = on.toPixel({ x: (line[0][0] + line[1][0]) / 2, y: (line[0][1] + line[1][1]) / 2 });
    const handlers = {
      onClick: () => onTap(door),
      onKeyDown(event: KeyboardEvent) {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onTap(door);
      },
      onContextMenu(event: MouseEvent) {
        if (!onLock) return;
        event.preventDefault();
        onLock(door);
      },
    };
    return (
      // biome-ignore lint/a11y/useSemanticElements: it is part of a drawing
      <g
        key={id}
        className={`door-handle ${open ? 'open' : ''} ${locked ? 'locked' : ''}`}
        transform={`translate(${x} ${y}) scale(${Math.min(1.2, on.radius / 14)})`}
        role="button"
        tabIndex={0}
        {...handlers}
      >
        <title>
          {speaker.say(['Puerta «{id}»: {is}', 'Door "{id}": {is}'], { id, is: speaker.say(stateOf(door)) })}
        </title>
        <circle className="touch" r={15} />
        <circle r={9} />
        <path d={locked && !open ? PADLOCK : LEAF} />
      </g>
    );
  });
}
