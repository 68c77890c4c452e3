import { lazy } from 'react';
import type { FightView } from '../../../../host/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Dialog } from '../../../ui/Dialog.js';
import { PANEL_TITLES, type Panel } from './TableBar.js';

const Rulebook = lazy(() => import('../../../rulebook/Rulebook.js'));
const Shortcuts = lazy(() => import('./Shortcuts.js'));
const InvitePanel = lazy(() => import('../seats/InvitePanel.js'));
const PostPanel = lazy(() => import('../post/PostPanel.js'));
const NextFight = lazy(() => import('../NextFight.js'));

export function PanelDialog({ panel, view, onClose }: { panel: Panel; view: FightView; onClose(): void }) {
  const speaker = useSpeaker();
  return (
    <Dialog
      wide={panel !== 'shortcuts' && panel !== 'next'}
      title={speaker.say(PANEL_TITLES[panel])}
      onClose={onClose}
    >
      {panel === 'rules' && <Rulebook ruleset={view.state.ruleset} />}
      {panel === 'shortcuts' && <Shortcuts />}
      {panel === 'invite' && <InvitePanel view={view} />}
      {panel === 'next' && <NextFight view={view} />}
      {panel === 'export' && <PostPanel view={view} />}
    </Dialog>
  );
}
