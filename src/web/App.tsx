import { lazy, Suspense } from 'react';
import { Gate } from '#edition/Gate.js';
import { useObservable } from './data/observable.js';
import { route, token } from './routing.js';
import { Boundary } from './ui/Boundary.js';
import { Toasts } from './ui/toasts.js';

const HomeScreen = lazy(() => import('./screens/home/HomeScreen.js'));
const BinScreen = lazy(() => import('./screens/bin/BinScreen.js'));
const CampaignScreen = lazy(() => import('./screens/campaign/CampaignScreen.js'));
const EditorScreen = lazy(() => import('./screens/editor/EditorScreen.js'));
const LibraryScreen = lazy(() => import('./screens/library/LibraryScreen.js'));
const TableScreen = lazy(() => import('./screens/table/TableScreen.js'));
const RulesScreen = lazy(() => import('./screens/rules/RulesScreen.js'));
const LabScreen = lazy(() => import('./screens/lab/LabScreen.js'));
const SeatScreen = lazy(() => import('./screens/seat/SeatScreen.js'));
const SharedScreen = lazy(() => import('./screens/seat/SharedScreen.js'));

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
  // A table connects anew when another tab replaces the game master's link.
  const masterToken = useObservable(token);
  if (name === 'fight') return <TableScreen key={masterToken} id={id} />;
  if (name === 'campaign') return <CampaignScreen id={id} tab={path[2]} />;
  if (name === 'encounter') return <EditorScreen id={id} />;
  if (name === 'bin') return <BinScreen />;
  if (name === 'library') return <LibraryScreen />;
  if (name === 'lab') return <LabScreen source={path.slice(1).join('/') || undefined} />;
  return <HomeScreen />;
}

export function App() {
  const path = useObservable(route);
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
