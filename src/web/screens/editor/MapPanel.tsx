import { Ungroup } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Goals } from '../../map/Goals.js';
import { MapCanvas } from '../../map/MapCanvas.js';
import { countOf, nameOf } from '../../sheets/draft.js';
import { offMap, onMap } from '../../sheets/placing.js';
import { separated } from '../../sheets/roster.js';
import { Button } from '../../ui/Button.js';
import { Segments } from '../../ui/Segments.js';
import { goalsIn, tokensOf } from './tokens.js';
import type { Editing } from './useEditing.js';

const BattlefieldPanel = lazy(() => import('./BattlefieldPanel.js'));

/** With no map, there are either no places at all or an open plain. */
function OpenGround({ editing }: { editing: Editing }) {
  const { speaker, entries, teams, mapped } = editing;
  const setMapped = (wanted: boolean) => {
    if (wanted === mapped) return;
    editing.setLineup(
      { mapped: wanted, entries: wanted ? onMap(entries, teams) : offMap(entries) },
      wanted ? undefined : speaker.say(['Has quitado las posiciones.', 'You removed the positions.']),
    );
  };
  const tokens = tokensOf(entries, editing);

  return (
    <>
      <div className="row">
        <Segments
          label={speaker.say(['Usar un mapa', 'Use a map'])}
          value={mapped ? 'map' : 'none'}
          choices={[
            ['none', speaker.say(['Sin mapa', 'No map'])],
            ['map', speaker.say(['Campo abierto', 'Open ground'])],
          ]}
          onChange={(choice) => setMapped(choice === 'map')}
        />
      </div>
      <p className="muted">
        {speaker.say(
          mapped
            ? [
                'Arrastra a cada uno a su sitio. Con el teclado: Tab para elegir, y las flechas lo mueven 1\u00a0m (5\u00a0m con Mayús). Un clic abre su ficha.',
                'Drag each to its place. By keyboard: Tab to choose, and the arrows move it 1\u00a0m (5\u00a0m with Shift). A click opens its sheet.',
              ]
            : [
                'Sin mapa nadie mide nada: en el suelo, todos se alcanzan. En campo abierto o con un mapa cuentan las distancias y el movimiento.',
                'With no map nobody measures: on the ground, everyone is within reach. On open ground or a map, distances and movement count.',
              ],
        )}
      </p>
      {mapped && (
        <>
          <div className="editor-map">
            <MapCanvas
              key={tokens.length}
              tokens={tokens}
              onMove={(id, at) =>
                editing.setEntries(entries.with(Number(id), { ...entries[Number(id)], at }))
              }
              onSelect={(id) => editing.show({ tab: 'sheet', entry: Number(id) })}
            >
              {(on) => (
                <Goals on={on} objectives={goalsIn(editing.draft)} teams={teams} rules={editing.rules} />
              )}
            </MapCanvas>
          </div>
          <div className="row">
            {entries.map(
              (entry, index) =>
                countOf(entry) > 1 && (
                  <Button
                    key={index}
                    icon={Ungroup}
                    onClick={() => editing.setEntries(separated(entries, index))}
                  >
                    <span className="clip">
                      {speaker.say(
                        ['Colocar por separado: {name} ×{count}', 'Place one by one: {name} ×{count}'],
                        { name: nameOf(entry), count: countOf(entry) },
                      )}
                    </span>
                  </Button>
                ),
            )}
          </div>
        </>
      )}
    </>
  );
}

export function MapPanel({ editing }: { editing: Editing }) {
  return (
    <>
      {editing.draft.map === undefined && <OpenGround editing={editing} />}
      <Suspense>
        <BattlefieldPanel editing={editing} />
      </Suspense>
    </>
  );
}
