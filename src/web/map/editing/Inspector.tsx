import { Check, Trash2, X } from 'lucide-react';
import { LONGEST_SIDE } from '../../../engine/index.js';
import { ID, text } from '../../../schema/index.js';
import { type Door, withDoors } from '../../../space/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { DoorState } from '../DoorState.js';
import { doorsTurned } from './drawing.js';
import { MetresEntry, TextEntry } from './Entry.js';
import { isOpening, withOpening } from './openings.js';
import { gapBetween, lineOf, type Piece, without, withoutStretch } from './pieces.js';
import { TOOLS } from './tools.js';
import type { Sketch } from './useSketch.js';

function DoorControls({ sketch: { map, change, choose }, door }: { sketch: Sketch; door: Door }) {
  const speaker = useSpeaker();
  const turn = (into: 'windows' | 'walls') => {
    change(doorsTurned(map, [door], into));
    choose(undefined);
  };
  return (
    <>
      <TextEntry
        label={speaker.say(['Nombre', 'Name'])}
        field={ID}
        value={door.id}
        onEnter={(id = door.id) =>
          change({ ...map, doors: map.doors.map((each) => (each === door ? { ...door, id } : each)) })
        }
      />
      <DoorState
        open={door.open}
        locked={door.locked}
        onChange={(next) => change(withDoors(map, [door.id], next))}
      />
      <Button onClick={() => turn('windows')}>{speaker.say(['Hacerla ventana', 'Make it a window'])}</Button>
      <Button onClick={() => turn('walls')}>{speaker.say(['Tapiarla', 'Wall it up'])}</Button>
    </>
  );
}

function PieceControls({ sketch, piece }: { sketch: Sketch; piece: Piece }) {
  const speaker = useSpeaker();
  const { map, change, choose } = sketch;
  const { layer, index } = piece;
  const [door, area, label] = [map.doors[index], map.areas[index], map.labels[index]];
  const [start, end, third] = lineOf(map, piece) ?? [];
  const replace = (next: typeof map) => {
    change(next);
    choose(undefined);
  };
  if (layer === 'doors') return door && <DoorControls sketch={sketch} door={door} />;
  if (layer === 'labels' && label)
    return (
      <TextEntry
        eager={sketch.tool === 'label'}
        label={speaker.say(['Texto', 'Text'])}
        field={text(60)}
        value={label.text}
        onEnter={(typed) =>
          typed
            ? change({ ...map, labels: map.labels.with(index, { ...label, text: typed }) })
            : replace(without(map, piece))
        }
      />
    );
  if (layer === 'areas')
    return (
      area?.kind === 'raised' && (
        <MetresEntry
          label={speaker.say(['Altura (m)', 'Height (m)'])}
          min={0.1}
          max={LONGEST_SIDE}
          value={area.height}
          onEnter={(height = area.height) =>
            change({ ...map, areas: map.areas.with(index, { ...area, height }) })
          }
        />
      )
    );
  if (third)
    return (
      piece.stretch !== undefined && (
        <Button onClick={() => replace(withoutStretch(map, piece))}>
          {speaker.say(['Borrar solo este tramo', 'Delete only this stretch'])}
        </Button>
      )
    );
  return (
    layer !== 'cover' &&
    start &&
    end && (
      <Button onClick={() => replace(withOpening(map, 'door', [start, end]))}>
        {speaker.say(['Convertir en puerta', 'Make it a door'])}
      </Button>
    )
  );
}

/** Over the foot of the map: what the tool does, or what can be done with what is chosen. */
export function Inspector({ sketch, onRescale }: { sketch: Sketch; onRescale(times: number): void }) {
  const speaker = useSpeaker();
  const { tool, points, chosen } = sketch;
  const [first, second] = points;
  const hint = TOOLS.find((each) => each.tool === tool)?.hint;
  const rescale = (metres: number | undefined) => {
    if (!metres || !first || !second) return;
    onRescale(metres / gapBetween(first, second));
    sketch.take('select');
  };
  if (chosen)
    return (
      <div className="inspector" key={`${chosen.layer} ${chosen.index}`}>
        <PieceControls sketch={sketch} piece={chosen} />
        {isOpening(chosen) && (
          <Button
            onClick={() => {
              sketch.change(without(sketch.map, chosen));
              sketch.choose(undefined);
            }}
          >
            {speaker.say(['Dejar el hueco', 'Leave a gap'])}
          </Button>
        )}
        <Button look="danger" icon={Trash2} onClick={sketch.erase}>
          {speaker.say(['Borrar', 'Delete'])}
        </Button>
      </div>
    );
  if (tool === 'scale' && first && second && gapBetween(first, second) > 0)
    return (
      <div className="inspector">
        <MetresEntry
          eager
          label={speaker.say(['¿Cuántos metros mide?', 'How many metres is it?'])}
          min={0.1}
          max={LONGEST_SIDE}
          value={undefined}
          onEnter={rescale}
        />
        {/* Leaving the box enters the length, and Safari does not focus a button by itself. */}
        <Button look="primary" icon={Check} onClick={({ currentTarget }) => currentTarget.focus()}>
          {speaker.say(['Fijar la escala', 'Set the scale'])}
        </Button>
      </div>
    );
  return (
    <div className="inspector">
      <p className="muted" role="status">
        {hint && speaker.say(hint)}
      </p>
      {second && tool !== 'scale' && (
        <Button look="primary" icon={Check} onClick={() => sketch.finish()}>
          {speaker.say(['Terminar', 'Finish'])}
        </Button>
      )}
      {first && (
        <Button icon={X} onClick={sketch.cancel}>
          {speaker.say(['Descartar', 'Discard'])}
        </Button>
      )}
    </div>
  );
}
