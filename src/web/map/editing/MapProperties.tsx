import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { LONGEST_SIDE, SHORTEST_SIDE } from '../../../engine/index.js';
import { type BattleMap, MAP_SETTINGS, USUAL_SETTING } from '../../../space/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Checkbox } from '../../ui/Checkbox.js';
import { FilePicker } from '../../ui/FilePicker.js';
import { Segments } from '../../ui/Segments.js';
import { doorsTurned } from './drawing.js';
import { MetresEntry } from './Entry.js';
import { MAP_FILES } from './useMapFile.js';

interface Props {
  readonly map: BattleMap;
  readonly children?: ReactNode;
  onChange(map: BattleMap): void;
  onRescale(times: number): void;
  onFile(file: File): void;
}

export function MapProperties({ map, onChange, onRescale, onFile, children }: Props) {
  const speaker = useSpeaker();
  const { image, ...unpictured } = map;
  const { wallHeight, ...unbounded } = map;
  const openDoors = map.doors.filter(({ open }) => open);
  const side = (axis: 0 | 1, label: string) => (
    <MetresEntry
      label={label}
      min={SHORTEST_SIDE}
      max={LONGEST_SIDE}
      value={map.size[axis]}
      onEnter={(metres = map.size[axis]) =>
        // A picture is stretched over the map, so what is drawn on it has to grow with it.
        image
          ? onRescale(metres / map.size[axis])
          : onChange({ ...map, size: axis ? [map.size[0], metres] : [metres, map.size[1]] })
      }
    />
  );
  return (
    <>
      <div className="map-properties">
        {side(0, speaker.say(['Ancho (m)', 'Width (m)']))}
        {side(1, speaker.say(['Largo (m)', 'Length (m)']))}
        <MetresEntry
          label={speaker.say(['Alto de muros (m)', 'Wall height (m)'])}
          placeholder={speaker.say(['hasta el techo', 'to the ceiling'])}
          min={0.1}
          max={LONGEST_SIDE}
          value={wallHeight}
          onEnter={(metres) => onChange(metres ? { ...map, wallHeight: metres } : unbounded)}
        />
        <Checkbox className="fog" checked={map.fog === true} onChange={(fog) => onChange({ ...map, fog })}>
          <span>
            {speaker.term('keys', 'fog')} <small className="muted">{speaker.term('help', 'fog')}</small>
          </span>
        </Checkbox>
      </div>
      <div className="row">
        {!image && (
          <Segments
            label={speaker.term('keys', 'setting')}
            value={map.setting ?? USUAL_SETTING}
            choices={MAP_SETTINGS.map((setting) => [setting, speaker.term('values', setting)])}
            onChange={(setting) => onChange({ ...map, setting })}
          />
        )}
        <FilePicker accept={MAP_FILES} onPick={onFile}>
          {speaker.say(['Imagen o archivo VTT', 'Picture or VTT file'])}
        </FilePicker>
        {image && (
          <Button icon={ImageOff} onClick={() => onChange(unpictured)}>
            {speaker.say(['Quitar la imagen', 'Remove the picture'])}
          </Button>
        )}
        {openDoors.length > 0 && (
          <Button onClick={() => onChange(doorsTurned(map, openDoors, 'windows'))}>
            {speaker.say(
              ['Las puertas abiertas son ventanas ({count})', 'The open doors are windows ({count})'],
              { count: openDoors.length },
            )}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
