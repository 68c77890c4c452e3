import { lazy, useEffect } from 'react';
import { Gate } from '#edition/Gate.js';
import { expectsPlayers } from './data/client.js';
import { useObservable } from './data/observable.js';
import { roomSeen } from './invite/room-seen.js';
import { route, token } from './routing.js';
import { Lazy } from './ui/Lazy.js';
import { Toasts } from './ui/toasts.js';

const HomeScreen = lazy(() => import('./screens/home/HomeScreen.js'));
const BinScreen = lazy(() => import('./screens/bin/BinScreen.js'));
const CampaignScreen = lazy(() => import('./screens/campaign/CampaignScreen.js'));
const EditorScreen = lazy(() => import('./screens/editor/EditorScreen.js'));
const LibraryScreen = lazy(() => import('./screens/library/LibraryScreen.js'));
const TableScreen = lazy(() => import('./screens/table/TableScreen.js'));
const RulesScreen = lazy(() => import('./screens/rules/RulesScreen.js'));
const LabScreen = lazy(() => import('./screens/lab/LabScreen.js'));
const StoryScreen = lazy(() => import('./screens/story/StoryScreen.js'));
const SeatScreen = lazy(() => import('./screens/seat/SeatScreen.js'));
const SharedScreen = lazy(() => import('./screens/seat/SharedScreen.js'));
const JoinScreen = lazy(() => import('./screens/join/JoinScreen.js'));
const RoomStrip = lazy(() => import('./invite/RoomStrip.js'));

/** The screens that need none of the game master's data. */
function publicScreen([name, id = '']: readonly string[]) {
  // A link that differs only in its relays is another way in.
  const { hash } = location;
  if (name === 'join') return <JoinScreen key={hash} isChoosingAgain={id === 'again'} />;
  if (name === 'seat') return <SeatScreen key={hash} token={id} />;
  if (name === 'screen') return <SharedScreen key={hash} token={id} />;
  return name === 'rules' ? <RulesScreen ruleset={id} /> : undefined;
}

function MasterScreen({ path }: { path: readonly string[] }) {
  const [name, id = ''] = path;
  // A table connects anew when another tab replaces the game master's link.
  const masterToken = useObservable(token);
  if (name === 'fight') return <TableScreen key={masterToken} id={id} />;
  if (name === 'story') return <StoryScreen id={id} />;
  if (name === 'campaign') return <CampaignScreen id={id} tab={path[2]} />;
  if (name === 'encounter') return <EditorScreen id={id} />;
  if (name === 'bin') return <BinScreen />;
  if (name === 'library') return <LibraryScreen />;
  if (name === 'lab') return <LabScreen source={path.slice(1).join('/') || undefined} />;
  return <HomeScreen />;
}

/** A room that was left open goes on, whichever screen the page starts at. */
function Room() {
  useEffect(() => {
    const look = () =>
      expectsPlayers().then(
        (isExpecting) => isExpecting && roomSeen.set('open'),
        () => {},
      );
    look();
    // A server's room may have been opened from another tab or device.
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, []);
  return <Lazy>{useObservable(roomSeen) === 'open' && <RoomStrip />}</Lazy>;
}

export function App() {
  const path = useObservable(route);
  const shared = publicScreen(path);
  const screen = <Lazy key={path.join('/')}>{shared ?? <MasterScreen path={path} />}</Lazy>;
  // The game master may be reading the rules when someone asks to join.
  const hasStrip = useObservable(roomSeen) === 'open' && path[0] === 'rules';
  return (
    <>
      {shared && !hasStrip ? (
        screen
      ) : (
        <Lazy>
          <Gate>
            <Room />
            {screen}
          </Gate>
        </Lazy>
      )}
      <Toasts />
    </>
  );
}
