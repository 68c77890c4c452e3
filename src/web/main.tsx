import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { countGesturesOnce } from './ui/gestures.js';

countGesturesOnce();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
