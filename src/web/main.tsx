import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { countGesturesOnce } from './ui/gestures.js';

countGesturesOnce();
// A browser that has `toSorted` has all the rest, and is spared the download.
const ready = 'toSorted' in Array.prototype ? Promise.resolve() : import('./polyfills.js');
const root = document.getElementById('root');
if (root) ready.then(() => createRoot(root).render(<App />));
