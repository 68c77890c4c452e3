import './table.css';
import { lazy, type MouseEvent, useState } from 'react';
import { type Command, choicesOf } from '../../../host/index.js';
import { problemsOf } from '../../data/problems.js';
import { DecisionPanel } from '../../fight/decision/DecisionPanel.js';
import { useDrafting } from '../../fight/decision/draft.js';
import { FightMap } from '../../fight/map/FightMap.js';
import { Roster } from '../../fight/Roster.js';
import type { RulingStart } from '../../fight/rulings.js';
import { type OpenFight, useFight } from '../../fight/useFight.js';
import { isOffline } from '../../fight/useSending.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { Segments } from '../../ui/Segments.js';
import { toastFailure } from '../../ui/toasts.js';
import { RulingDialog, SheetDialog, useDialogsAhead } from './master/dialogs.js';
import { PanelDialog } from './master/PanelDialog.js';
import { type Panel, TableBar } from './master/TableBar.js';
import { TacticControls } from './master/TacticControls.js';
import { MasterLog } from './past/MasterLog.js';
import { SeatNotices } from './seats/SeatNotices.js';

const Redraw = lazy(() => import('./master/Redraw.js'));
const Summary = lazy(() => import('./Summary.js'));
const TableLab = lazy(() => import('./TableLab.js'));

/** The one dialog that is open. */
interface Open {
  readonly panel?: Panel;
  readonly redraw?: boolean;
  readonly ruling?: RulingStart;
  readonly sheet?: { readonly id?: string; readonly team?: string };
}

/** A button or token that was clicked must not take the focus, or Enter would press it again instead of accepting. */
function keepFocus(event: MouseEvent): void {
  const { target } = event;
  if (!(target instanceof Element) || target.closest('dialog')) return;
  if (target.closest('button, summary, .token')) event.preventDefault();
}

function Table({ view, events, news, online, waiting, send }: OpenFight) {
  const { state, decision } = view;
  const speaker = useSpeaker(state);
  const drafting = useDrafting(view);
  const [open, setOpen] = useState<Open>({});
  const [lower, setLower] = useState('log');
  useDialogsAhead();
  // Being offline has its own notice, which goes by itself.
  const run = (command: Command) =>
    send(command).catch((error) => problemsOf(error).every(isOffline) || toastFailure(speaker, error));
  const close = () => setOpen({});
  const redraw = () => setOpen({ redraw: true });
  const showSheet = (id: string) => setOpen({ sheet: { id } });
  // An enemy of whoever is deciding is aimed at first, and shows its sheet at the next tap.
  const aimOrShow = (id: string) => {
    const isEnemy =
      decision?.kind === 'order' &&
      choicesOf(state, decision)
        .targets()
        .some((each) => each.id === id);
    if (isEnemy && drafting.draft.target !== id) drafting.update({ target: id });
    else showSheet(id);
  };

  return (
    <div className="table-screen" onMouseDownCapture={keepFocus}>
      <TableBar
        view={view}
        run={run}
        onOpen={(panel) => setOpen({ panel })}
        onRedraw={redraw}
        onRuling={() => setOpen({ ruling: { do: 'damage' } })}
      />
      <main className={state.mapped ? 'table' : 'table unmapped'}>
        {!online && (
          <p className="offline" role="alert">
            {speaker.say([
              'Sin conexión con Asalto. Reintentando; el combate está a salvo.',
              'No connection to Asalto. Retrying; the fight is safe.',
            ])}
          </p>
        )}
        {online && waiting && (
          <p className="offline waiting" role="status">
            {speaker.say(['Enviado. Esperando a Asalto…', 'Sent. Waiting for Asalto…'])}
          </p>
        )}
        <div className="table-now">
          {state.outcome && (
            <Lazy>
              <Summary state={state} outcome={state.outcome} deeds={view.master?.deeds ?? []}>
                <Button look="primary" onClick={() => setOpen({ panel: 'next' })}>
                  {speaker.say(['Siguiente combate', 'Next fight'])}
                </Button>
                <Button onClick={() => setOpen({ ruling: { do: state.outcome?.ruled ? 'resume' : 'add' } })}>
                  {speaker.say(
                    state.outcome.ruled ? ['Reanudar', 'Resume'] : ['Llegan refuerzos', 'Reinforcements'],
                  )}
                </Button>
              </Summary>
            </Lazy>
          )}
          <DecisionPanel
            view={view}
            events={events}
            send={send}
            drafting={drafting}
            onRuling={(ruling) => setOpen({ ruling })}
          />
        </div>
        <div className="table-field">
          {state.mapped && (
            <FightMap
              view={view}
              events={events}
              send={send}
              drafting={drafting}
              onSelect={aimOrShow}
              onPlace={(target, to) => run({ type: 'rule', ruling: { do: 'move', target, to } })}
            />
          )}
        </div>
        <div className="table-side">
          <div className="table-roster">
            <Roster view={view} onSelect={showSheet} onSelectTeam={(team) => setOpen({ sheet: { team } })} />
            <SeatNotices view={view} />
            <TacticControls view={view} run={run} />
          </div>
          <div className="table-lower">
            <Segments
              label={speaker.say(['Panel', 'Panel'])}
              value={lower}
              choices={[
                ['log', speaker.say(['Registro', 'Log'])],
                ['lab', speaker.say(['Pronóstico y consejo', 'Forecast and advice'])],
              ]}
              onChange={setLower}
            />
            {lower === 'log' ? (
              <MasterLog view={view} events={events} news={news} send={send} />
            ) : (
              <div className="card table-advice">
                <Lazy>
                  <TableLab
                    view={view}
                    onChoose={(order) => decision && run({ type: 'answer', decision: decision.id, order })}
                  />
                </Lazy>
              </div>
            )}
          </div>
        </div>
      </main>
      <Lazy>
        {open.panel && <PanelDialog panel={open.panel} view={view} onClose={close} />}
        {open.redraw && <Redraw state={state} send={send} onClose={close} />}
        {open.ruling && (
          <RulingDialog
            state={state}
            events={events}
            start={open.ruling}
            send={send}
            onRedraw={redraw}
            onClose={close}
          />
        )}
        {open.sheet && (
          <SheetDialog
            state={state}
            about={open.sheet}
            send={send}
            onRuling={(ruling) => setOpen({ ruling })}
            onClose={close}
          />
        )}
      </Lazy>
    </div>
  );
}

export default function TableScreen({ id }: { id: string }) {
  const speaker = useSpeaker();
  const { view, problems, ...live } = useFight('fight', id);
  if (view) return <Table view={view} {...live} />;
  return (
    <Page
      title={speaker.say(
        problems
          ? ['No se puede abrir este combate', 'This fight cannot be opened']
          : ['Abriendo el combate…', 'Opening the fight…'],
      )}
    >
      <Problems problems={problems} />
    </Page>
  );
}
