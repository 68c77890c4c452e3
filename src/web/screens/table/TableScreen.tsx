import './table.css';
import { lazy, type MouseEvent, useState } from 'react';
import { present } from '../../../engine/index.js';
import type { Command } from '../../../host/index.js';
import { problemsOf } from '../../data/problems.js';
import { DecisionPanel } from '../../fight/decision/DecisionPanel.js';
import { planDrafting, useDrafting } from '../../fight/decision/draft.js';
import { FightMap } from '../../fight/map/FightMap.js';
import { mapPicking } from '../../fight/map/picking.js';
import { MomentLayer } from '../../fight/moment/MomentLayer.js';
import { Roster } from '../../fight/Roster.js';
import type { RulingStart } from '../../fight/rulings.js';
import { type OpenFight, useFight } from '../../fight/useFight.js';
import { isOffline } from '../../fight/useSending.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { toastFailure } from '../../ui/toasts.js';
import { LowerPanel } from './LowerPanel.js';
import {
  ChecksDialog,
  CombatantMenu,
  MoreMenu,
  PlanDialog,
  RulingDialog,
  SheetDialog,
  useDialogsAhead,
} from './master/dialogs.js';
import type { MenuPlace } from './master/Menu.js';
import { PanelDialog } from './master/PanelDialog.js';
import { type Panel, TableBar } from './master/TableBar.js';
import { TacticControls } from './master/TacticControls.js';
import { PostingNotice } from './post/PostingNotice.js';
import { SeatNotices } from './seats/SeatNotices.js';

const CheckResults = lazy(() => import('../../checks/Results.js'));
const Redraw = lazy(() => import('./master/Redraw.js'));
const RoundBox = lazy(() => import('./plans/RoundBox.js'));
const Summary = lazy(() => import('./Summary.js'));

/** The one dialog that is open. */
interface Open {
  readonly panel?: Panel;
  readonly more?: MenuPlace;
  readonly menu?: MenuPlace & { readonly id: string };
  /** Whom a plan is being made for. */
  readonly plan?: string;
  readonly round?: boolean;
  readonly checks?: boolean;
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
  const { state } = view;
  const speaker = useSpeaker(state);
  const drafting = useDrafting(view, send);
  const [open, setOpen] = useState<Open>({});
  useDialogsAhead();
  // Being offline has its own notice, which goes by itself.
  const run = (command: Command) =>
    send(command).catch((error) => problemsOf(error).every(isOffline) || toastFailure(speaker, error));
  const close = () => setOpen({});
  const redraw = () => setOpen({ redraw: true });
  const startRuling = (ruling: RulingStart) => setOpen({ ruling });
  const selectRow = (id: string, row: Element) => {
    const { onCombatant } = mapPicking.get() ?? {};
    if (onCombatant) onCombatant(id);
    else setOpen({ menu: { id, box: row.getBoundingClientRect() } });
  };
  // An enemy of whoever is deciding is aimed at first, and shows its menu at the next tap.
  const selectToken = (id: string) => {
    const { choices, draft, update } = planDrafting.get() ?? drafting;
    const isEnemy = choices?.targets().some((each) => each.id === id);
    if (isEnemy && draft.target !== id) return update({ target: id });
    const box = document.querySelector(`.token[data-id="${CSS.escape(id)}"] .halo`)?.getBoundingClientRect();
    setOpen({ menu: { id, box: box ?? new DOMRect(), isBeside: true } });
  };
  const inMenu = present(state).find(({ id }) => id === open.menu?.id);
  const planner = state.combatants.find(({ id, out }) => id === open.plan && !out && !state.outcome);

  return (
    <div className="table-screen" onMouseDownCapture={keepFocus}>
      <TableBar
        view={view}
        run={run}
        onOpen={(panel) => setOpen({ panel })}
        onRuling={() => startRuling({})}
        onChecks={() => setOpen({ checks: true })}
        onMore={(button) => setOpen({ more: { box: button.getBoundingClientRect() } })}
      />
      <Lazy>
        {open.more && (
          <MoreMenu
            state={state}
            place={open.more}
            onOpen={(panel) => setOpen({ panel })}
            onRedraw={redraw}
            onRound={() => setOpen({ round: true })}
            onClose={close}
          />
        )}
        {open.menu && inMenu && (
          <CombatantMenu
            key={inMenu.id}
            view={view}
            combatant={inMenu}
            place={open.menu}
            send={send}
            onRuling={startRuling}
            onPlan={() => setOpen({ plan: inMenu.id })}
            onSheet={() => setOpen({ sheet: { id: inMenu.id } })}
            onClose={close}
          />
        )}
        {open.panel && <PanelDialog panel={open.panel} view={view} onClose={close} />}
        {planner && (
          <PlanDialog
            key={planner.id}
            view={view}
            events={events}
            send={send}
            combatant={planner}
            onClose={close}
          />
        )}
        {open.round && <RoundBox view={view} events={events} send={send} onClose={close} />}
        {open.checks && (
          <ChecksDialog {...{ state, events, send }} players={view.master?.players ?? []} onClose={close} />
        )}
        {open.redraw && <Redraw state={state} send={send} onClose={close} />}
        {open.ruling && (
          <RulingDialog
            key={`${open.ruling.do} ${open.ruling.about}`}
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
            events={events}
            about={open.sheet}
            send={send}
            onRuling={startRuling}
            onClose={close}
          />
        )}
      </Lazy>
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
              <Summary view={view} outcome={state.outcome}>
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
          <DecisionPanel view={view} events={events} send={send} drafting={drafting} onRuling={startRuling} />
        </div>
        <div className="table-foot">
          <Lazy>{state.checks && <CheckResults state={state} send={send} />}</Lazy>
          <TacticControls view={view} run={run} />
          <PostingNotice view={view} onOpen={() => setOpen({ panel: 'export' })} />
          <SeatNotices view={view} />
        </div>
        {state.mapped && (
          <div className="table-map">
            <FightMap
              view={view}
              events={events}
              send={send}
              drafting={drafting}
              onSelect={selectToken}
              onPlace={(target, to) => run({ type: 'rule', ruling: { do: 'move', target, to } })}
            />
          </div>
        )}
        <Roster view={view} onSelect={selectRow} onSelectTeam={(team) => setOpen({ sheet: { team } })} />
        <LowerPanel view={view} events={events} news={news} send={send} run={run} />
        {!state.mapped && <MomentLayer state={state} />}
      </main>
    </div>
  );
}

export default function TableScreen({ id }: { id: string }) {
  const speaker = useSpeaker();
  const { view, problems, ...live } = useFight('fight', id);
  if (view) return <Table view={view} {...live} />;
  if (!problems)
    return (
      <main className="page">
        <p role="status">{speaker.say(['Abriendo el combate…', 'Opening the fight…'])}</p>
      </main>
    );
  return (
    <Page title={speaker.say(['No se puede abrir este combate', 'This fight cannot be opened'])}>
      <Problems problems={problems} />
    </Page>
  );
}
