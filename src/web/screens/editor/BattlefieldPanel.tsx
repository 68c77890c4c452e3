import '../../map/editing/map-editor.css';
import { MapPin, PencilRuler, Trash2, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { numberedName, writtenMapOf } from '../../../engine/index.js';
import { mapIn } from '../../../formats/index.js';
import { type BattleMap, emptyMap, type Point, scaledPoint, spreadPlaces } from '../../../space/index.js';
import { currentHistory } from '../../data/documents/history.js';
import { useObservable } from '../../data/observable.js';
import { type FirstLook, MapEditor, type Upheaval } from '../../map/editing/MapEditor.js';
import { MAP_FILES, useMapFile } from '../../map/editing/useMapFile.js';
import { deployed, isAstray } from '../../sheets/deploying.js';
import { countOf, nameOf } from '../../sheets/draft.js';
import { offMap, pointOf } from '../../sheets/placing.js';
import { separated } from '../../sheets/roster.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { FilePicker } from '../../ui/FilePicker.js';
import { withChanges } from '../../ui/fields/form.js';
import { Problems } from '../../ui/Problems.js';
import { MapChoices } from './MapChoices.js';
import { tokenOf } from './tokens.js';
import type { Editing } from './useEditing.js';

const BLANK = emptyMap([30, 20]);

/** The page's own button is out of sight on a phone. */
function UndoStroke() {
  const speaker = useSpeaker();
  const history = currentHistory();
  const { done } = useObservable(history.steps);
  return (
    <Button
      repeats
      icon={Undo2}
      label={speaker.say(['Deshacer el trazo', 'Undo the stroke'])}
      disabled={done.length === 0}
      onClick={() => void history.undo(speaker)}
    />
  );
}

/** The ways to give an encounter its first map. */
function MapStart({ onStart }: { onStart(map: BattleMap, first: FirstLook): void }) {
  const speaker = useSpeaker();
  const file = useMapFile(undefined, ({ map, needsScale, warnings }) =>
    onStart(map, { tool: needsScale ? 'scale' : 'select', warnings }),
  );
  return (
    <>
      <div className="map-start drop-zone" {...file.dropZone}>
        <p>
          {speaker.say([
            'Suelta aquí una imagen (PNG, JPEG o WebP) o un archivo Universal VTT, que trae sus muros y puertas.',
            'Drop a picture here (PNG, JPEG or WebP) or a Universal VTT file, which brings its walls and doors.',
          ])}
        </p>
        <div className="row">
          <FilePicker accept={MAP_FILES} onPick={file.open}>
            {speaker.say(['Traer un mapa', 'Bring a map'])}
          </FilePicker>
          <Button icon={PencilRuler} onClick={() => onStart(BLANK, { tool: 'room' })}>
            {speaker.say(['Dibujar uno', 'Draw one'])}
          </Button>
        </div>
        <Problems problems={file.problems} />
      </div>
      <MapChoices onPick={(map) => onStart(map, { tool: 'select' })} />
    </>
  );
}

/** An encounter's map with its combatants on it, or the offer of one. */
export default function BattlefieldPanel({ editing }: { editing: Editing }) {
  const { speaker, draft, entries, teams } = editing;
  const [first, setFirst] = useState<FirstLook>();
  const map = useMemo(() => mapIn(draft.map), [draft.map]);
  const places = useMemo(
    () =>
      map &&
      spreadPlaces(
        map,
        entries.map((entry) => ({ at: pointOf(entry) ?? [0, 0], count: map.spread ? countOf(entry) : 1 })),
      ),
    [map, entries],
  );
  const start = (next: BattleMap, notice?: string) =>
    editing.setLineup({ entries: deployed(next, offMap(entries), teams) }, notice, {
      map: writtenMapOf({ ...next, spread: true }),
    });
  if (!map || !places)
    return (
      <MapStart
        onStart={(next, look) => {
          setFirst(look);
          start(next);
        }}
      />
    );

  const redraw = (next: BattleMap, upheaval?: Upheaval) => {
    if (upheaval === 'replaced')
      return start(next, speaker.say(['Has cambiado de mapa.', 'You replaced the map.']));
    const changes = { map: writtenMapOf(next) };
    if (!upheaval) return editing.setLineup({}, undefined, changes);
    const scaled = (typed: unknown) => {
      const at = pointOf({ at: typed });
      return at && scaledPoint(at, upheaval.times);
    };
    const objectives = draft.objectives?.map((each) =>
      withChanges(each, { reach: scaled(each.reach) ?? each.reach }),
    );
    const placed = entries.map((entry) => withChanges(entry, { at: scaled(entry.at) ?? entry.at }));
    editing.setLineup({ entries: placed }, undefined, { ...changes, ...(objectives && { objectives }) });
  };
  const tokens = entries.flatMap((entry, index) =>
    (places[index] ?? []).map((at, copy, all) => ({
      ...tokenOf(`${index} ${copy}`, entry, editing, at),
      ...(all.length > 1 && { name: numberedName(nameOf(entry), copy + 1) }),
    })),
  );
  /** The first copy takes the others along; any other leaves the group, which then stands as separate combatants. */
  const move = (id: string, at: Point) => {
    const [index = 0, copy = 0] = id.split(' ').map(Number);
    const own = copy === 0 ? [at] : (places[index] ?? []).with(copy, at);
    const all = copy === 0 ? entries : separated(entries, index);
    const combatants = all.map((entry, each) =>
      own[each - index] ? { ...entry, at: own[each - index] } : entry,
    );
    if (!isAstray(map, combatants[index + copy] ?? {})) editing.setEntries(combatants);
  };

  return (
    <MapEditor
      map={map}
      tokens={tokens}
      first={first}
      undo={<UndoStroke />}
      onChange={redraw}
      onMove={move}
      onSelect={(id) => editing.show({ tab: 'sheet', entry: Number.parseInt(id, 10) })}
    >
      {entries.some((entry) => isAstray(map, entry)) && (
        <Button
          look="primary"
          icon={MapPin}
          onClick={() => editing.setEntries(deployed(map, entries, teams))}
        >
          {speaker.say(['Colocar a quienes no tienen sitio', 'Place those who have no footing'])}
        </Button>
      )}
      <Button
        look="danger"
        icon={Trash2}
        onClick={() =>
          editing.change({ map: undefined }, speaker.say(['Has quitado el mapa.', 'You removed the map.']))
        }
      >
        {speaker.say(['Quitar el mapa', 'Remove the map'])}
      </Button>
    </MapEditor>
  );
}
