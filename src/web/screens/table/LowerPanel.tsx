import { Maximize2, Minimize2 } from 'lucide-react';
import { lazy, useState } from 'react';
import type { Command } from '../../../host/index.js';
import { DeclarationsSwitch } from '../../fight/log/Log.js';
import type { OpenFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { Segments } from '../../ui/Segments.js';
import { MasterLog } from './past/MasterLog.js';

const TableLab = lazy(() => import('./TableLab.js'));

interface Props extends Pick<OpenFight, 'view' | 'events' | 'news' | 'send'> {
  run(command: Command): void;
}

/** The log, or the forecast. Either can be enlarged over the roster. */
export function LowerPanel({ run, ...fight }: Props) {
  const { view } = fight;
  const speaker = useSpeaker();
  const [tab, setTab] = useState('log');
  const [isTall, setTall] = useState(false);
  return (
    <div className={isTall ? 'table-lower tall' : 'table-lower'}>
      <div className="lower-tabs">
        <Segments
          label={speaker.say(['Panel', 'Panel'])}
          value={tab}
          choices={[
            ['log', speaker.say(['Registro', 'Log'])],
            ['lab', speaker.say(['Pronóstico y consejo', 'Forecast and advice'])],
          ]}
          onChange={setTab}
        />
        <span className="spacer" />
        {tab === 'log' && <DeclarationsSwitch />}
        <Button
          look="quiet"
          icon={isTall ? Minimize2 : Maximize2}
          label={speaker.say(
            isTall
              ? ['Reducir este panel', 'Shrink this panel']
              : ['Ampliar este panel', 'Enlarge this panel'],
          )}
          onClick={() => setTall(!isTall)}
        />
      </div>
      {tab === 'log' ? (
        <MasterLog {...fight} />
      ) : (
        <div className="table-advice">
          <Lazy>
            <TableLab
              view={view}
              onChoose={(order) =>
                view.decision && run({ type: 'answer', decision: view.decision.id, order })
              }
            />
          </Lazy>
        </div>
      )}
    </div>
  );
}
