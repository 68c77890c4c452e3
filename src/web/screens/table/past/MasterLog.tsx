import { lazy, useState } from 'react';
import type { Logged } from '../../../../engine/index.js';
import { Log } from '../../../fight/log/Log.js';
import type { LogLine } from '../../../fight/log/lines.js';
import type { OpenFight } from '../../../fight/useFight.js';
import { useSpeaker } from '../../../speaker.js';
import { Lazy } from '../../../ui/Lazy.js';
import { toastFailure } from '../../../ui/toasts.js';
import { NarrationBox } from './NarrationBox.js';

const MendDialog = lazy(() => import('./MendDialog.js'));

/** The log from which the past can be mended. */
export function MasterLog({
  view,
  events,
  news,
  send,
}: Pick<OpenFight, 'view' | 'events' | 'news' | 'send'>) {
  const speaker = useSpeaker();
  const [chosen, setChosen] = useState<{ line: LogLine; event?: Logged }>();
  const choose = (line: LogLine) => {
    setChosen({ line, event: events[line.index] });
    // No preview would hold while tactics played on.
    if (view.master?.automatic && !view.master.pause)
      send({ type: 'pause' }).catch((error) => toastFailure(speaker, error));
  };
  return (
    <>
      <Log state={view.state} events={events} news={news} onMend={choose} />
      <NarrationBox send={send} />
      <Lazy>
        {chosen && (
          <MendDialog
            view={view}
            line={chosen.line}
            isStale={events[chosen.line.index] !== chosen.event}
            send={send}
            onClose={() => setChosen(undefined)}
          />
        )}
      </Lazy>
    </>
  );
}
