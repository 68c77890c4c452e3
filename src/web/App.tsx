import { type ComponentType, lazy, Suspense } from 'react';
import { useSpeaker } from './preferences.js';
import { route, token } from './routing.js';
import { useStore } from './store.js';
import { Boundary } from './ui/Boundary.js';
import { Page } from './ui/Page.js';
import { Toasts } from './ui/toasts.js';

// biome-ignore lint/suspicious/noExplicitAny: each screen has its own props
const SCREENS = import.meta.glob<{ default: ComponentType<any> }>('./*/*Screen.tsx');
const screen = (path: string) =>
  lazy(SCREENS[`./${path}Screen.tsx`] ?? (async () => ({ default: () => null })));

const HomeScreen = screen('home/Home');
const EditorScreen = screen('editor/Editor');
const LibraryScreen = screen('library/Library');
const TableScreen = screen('table/Table');
const RulesScreen = screen('rules/Rules');
const LabScreen = screen('lab/Lab');
const SeatScreen = screen('seat/Seat');
const SharedScreen = screen('seat/Shared');

function NoToken() {
  const speaker = useSpeaker();
  return (
    <Page title={speaker.say(['Falta tu enlace', 'Your link is missing'])}>
      <p>
        {speaker.say([
          'Abre el enlace completo que Asalto imprime al arrancar, con su «#token=…». Si eres jugador, escanea el código que te enseñe el máster.',
          'Open the whole link that Asalto prints when it starts, with its "#token=…". If you are a player, scan the code that the game master shows you.',
        ])}
      </p>
    </Page>
  );
}

function Screen({ path }: { path: readonly string[] }) {
  const [name, id = ''] = path;
  const hasToken = useStore(token) !== '';
  if (name === 'seat') return <SeatScreen token={id} />;
  if (name === 'screen') return <SharedScreen token={id} />;
  if (name === 'rules') return <RulesScreen ruleset={id} />;
  if (!hasToken) return <NoToken />;
  if (name === 'fight') return <TableScreen id={id} />;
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
