import { lazy, Suspense } from 'react';
import { Gate } from '#edition/Gate.js';
import { route } from './routing.js';
import { useStore } from './store.js';
import { Boundary } from './ui/Boundary.js';
import { Toasts } from './ui/toasts.js';

const HomeScreen = lazy(() => import('./home/HomeScreen.js'));
const CampaignScreen = lazy(() => import('./campaign/CampaignScreen.js'));
const EditorScreen = lazy(() => import('./editor/EditorScreen.js'));
const LibraryScreen = lazy(() => import('./library/LibraryScreen.js'));
const TableScreen = lazy(() => import('./table/TableScreen.js'));
const RulesScreen = lazy(() => import('./rules/RulesScreen.js'));
const LabScreen = lazy(() => import('./lab/LabScreen.js'));
const SeatScreen = lazy(() => import('./seat/SeatScreen.js'));
const SharedScreen = lazy(() => import('./seat/SharedScreen.js'));

function Screen({ path }: { path: readonly string[] }) {
  const [name, id = ''] = path;
  if (name === 'seat') return <SeatScreen token={id} />;
  if (name === 'screen') return <SharedScreen token={id} />;
  if (name === 'rules') return <RulesScreen ruleset={id} />;
  return (
    <Gate>
      <MasterScreen path={path} />
    </Gate>
  );
}

function MasterScreen({ path }: { path: readonly string[] }) {
  const [name, id = ''] = path;
  if (name === 'fight') return <TableScreen id={id} />;
  if (name === 'campaign') return <CampaignScreen id={id} tab={path[2]} />;
  if (name === 'encounter') return <EditorScreen id={id} />;
  if (name === 'library') return <LibraryScreen />;
  if (name === 'lab') return <LabScreen source={path.slice(1).join('/') || undefined} />;
  return <HomeScreen />;
}

export function App() {
  const path = useStore(route);
  return (
    <>
      <Boundary key={path.join('/')}>
        <Suspense>
          <Screen path={path} />
        </Suspense>
      </Boundary>
      <Toasts />
    </>
  );
}
