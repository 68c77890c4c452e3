import './map-editor.css';
import { Magnet } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { mapFaults } from '../../../engine/index.js';
import type { Problem } from '../../../schema/index.js';
import { type BattleMap, type Point, scaledMap } from '../../../space/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Problems } from '../../ui/Problems.js';
import { MapCanvas, type Token } from '../MapCanvas.js';
import type { Tool } from './drawing.js';
import { Inspector } from './Inspector.js';
import { MapProperties } from './MapProperties.js';
import { Surface } from './Surface.js';
import { TOOLS } from './tools.js';
import { useLeaving } from './useLeaving.js';
import { useMapFile } from './useMapFile.js';
import { useSketch } from './useSketch.js';

/** More than a stroke: the whole map has been replaced by a file's, or made so many times as large. */
export type Upheaval = 'replaced' | { readonly times: number };

/** The tool to start with, and what the map's file lacked. */
export interface FirstLook {
  readonly tool: Tool;
  readonly warnings?: readonly Problem[];
}

interface Props {
  readonly map: BattleMap;
  readonly tokens: readonly Token[];
  readonly first?: FirstLook;
  /** Beside the tools. */
  readonly undo?: ReactNode;
  /** Beside the buttons below the map. */
  readonly children?: ReactNode;
  /** It is given only maps that can be played on. */
  onChange(map: BattleMap, upheaval?: Upheaval): void;
  onMove?(id: string, to: Point): void;
  onSelect?(id: string): void;
}

/** Draws on a map, for an encounter or in mid-fight. Whoever shows it keeps the map and its history. */
export function MapEditor({ map, tokens, first, undo, children, onChange, onMove, onSelect }: Props) {
  const speaker = useSpeaker();
  const [faults, setFaults] = useState<readonly Problem[]>([]);
  const [warnings, setWarnings] = useState(first?.warnings);
  const change = (next: BattleMap, upheaval?: Upheaval) => {
    const found = mapFaults(next);
    setFaults(found);
    if (found.length === 0) onChange(next, upheaval);
  };
  const rescale = (times: number) => change(scaledMap(map, times), { times });
  const sketch = useSketch(speaker, map, change, first?.tool ?? 'select');
  useLeaving(sketch.keepStroke);
  const file = useMapFile(map, (brought) => {
    setWarnings(brought.warnings);
    sketch.take(brought.needsScale ? 'scale' : 'select');
    change(brought.map, brought.needsScale ? undefined : 'replaced');
  });

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    const numbered = TOOLS.find((_, index) => event.key === String((index + 1) % 10));
    const isBusy = sketch.chosen || sketch.points.length > 0;
    if (numbered) sketch.take(numbered.tool);
    else if (event.key === 'Escape' && isBusy) sketch.cancel();
    else if (event.key === 'Escape' && sketch.tool !== 'select') sketch.take('select');
    else if (event.key === 'Delete' || event.key === 'Backspace') sketch.erase();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these are shortcuts for the buttons inside it
    <div className="map-editor drop-zone" data-tool={sketch.tool} onKeyDown={onKeyDown} {...file.dropZone}>
      {warnings?.map((warning) => (
        <p key={warning.code} className="map-warning" role="status">
          {speaker.problem(warning)}
        </p>
      ))}
      <fieldset className="drawing-tools" aria-label={speaker.say(['Herramientas', 'Tools'])}>
        {TOOLS.map(({ tool, icon: Icon, name }, index) => (
          <button
            key={tool}
            type="button"
            aria-pressed={tool === sketch.tool}
            title={`${speaker.say(name)} (${(index + 1) % 10})`}
            onClick={() => sketch.take(tool)}
          >
            <Icon size={18} aria-hidden />
            {speaker.say(name)}
          </button>
        ))}
      </fieldset>
      <div className="drawing-board">
        <MapCanvas map={map} tokens={tokens} onMove={onMove} onSelect={onSelect}>
          {(on) => <Surface sketch={sketch} on={on} />}
        </MapCanvas>
        <div className="board-tools">
          <Button
            icon={Magnet}
            label={speaker.say(['Ajustar a la rejilla y a las esquinas', 'Snap to the grid and to corners'])}
            aria-pressed={sketch.snaps}
            onClick={() => sketch.setSnaps(!sketch.snaps)}
          />
          {undo}
        </div>
      </div>
      <Inspector sketch={sketch} onRescale={rescale} />
      <Problems problems={[...faults, ...(file.problems ?? [])]} />
      <MapProperties map={map} onChange={change} onRescale={rescale} onFile={file.open}>
        {children}
      </MapProperties>
      <p className="muted keys">
        {speaker.say([
          'Con el teclado: del 1 al 0 eligen herramienta, las flechas mueven la cruz, Intro pone un punto o elige, Supr borra y Esc lo deja. La rueda, su botón o dos dedos mueven la vista.',
          'By keyboard: 1 to 0 pick a tool, the arrows move the cross, Enter puts a point or selects, Delete deletes and Esc lets go. The wheel, its button or two fingers move the view.',
        ])}
      </p>
    </div>
  );
}
