import { useEffect, useRef, useState } from 'react';
import { isData, type Problem } from '../../../schema/index.js';
import type { Speaker } from '../../../text/index.js';
import { useObservable } from '../observable.js';
import { problemsOf } from '../problems.js';
import { currentHistory, type Step } from './history.js';
import { type Difference, differenceOf, isSame } from './merge.js';
import { useWrites } from './news.js';
import type { OpenDocument } from './open-document.js';

/** Changes to one box that come closer together than this are one step. */
const TYPING_MS = 1500;
const RETRY_MS = 3000;

const isTyping = ({ before, after }: Difference) =>
  typeof (after ?? '') === 'string' && typeof before !== 'object';

const isLoss = ({ before, after }: Difference) =>
  Array.isArray(before)
    ? before.some(isData) && before.length > (Array.isArray(after) ? after.length : 0)
    : isData(before) && Object.keys(before).length > 1 && !isData(after);

function describe(speaker: Speaker, difference: Difference): string {
  const key = difference.path.findLast((step) => typeof step === 'string');
  if (key === undefined || key.startsWith('$'))
    return speaker.say(['Has hecho un cambio.', 'You made a change.']);
  const field = speaker.termOrId('keys', key);
  return isLoss(difference)
    ? speaker.say(['Has quitado algo de «{field}».', 'You removed something from "{field}".'], { field })
    : speaker.say(['Has cambiado «{field}».', 'You changed "{field}".'], { field });
}

/** A document on screen: its draft, which follows what is stored, and the way to change it that can be undone. */
export function useDocument<T extends object>(speaker: Speaker, document: OpenDocument<T>) {
  const draft = useObservable(document.draft);
  const saving = useObservable(document.status);
  const typing = useRef<{ step: Step; before: T; place: string; time: number }>(undefined);
  useWrites(document.sync);
  useEffect(() => {
    addEventListener('focus', document.sync);
    return () => removeEventListener('focus', document.sync);
  }, [document]);

  /** With `notice`, or if something is lost, it says so and offers to undo it. */
  const edit = (change: (current: T) => T, notice?: string) => {
    const history = currentHistory();
    const current = document.draft.get();
    const after = change(current);
    document.set(after);
    if (isSame(current, after)) return;
    const difference = differenceOf(current, after);
    const place = difference.path.join();
    const last = typing.current;
    const goesOn = last?.place === place && last.step === history.last && Date.now() - last.time < TYPING_MS;
    const before = goesOn ? last.before : current;
    const step = document.step(notice ?? describe(speaker, difference), before, after);
    history.add(step, goesOn ? last.step : undefined);
    typing.current = isTyping(difference) ? { step, before, place, time: Date.now() } : undefined;
    if (notice || isLoss(difference)) history.offer(speaker, step);
  };
  return { draft, saving, edit };
}

/** Opens a document for as long as a screen shows it, trying again until it can be read. */
export function useOpened<T>(open: (id: string) => Promise<T>, id: string | undefined) {
  const [opened, setOpened] = useState<{ id?: string; data?: T; problems?: readonly Problem[] }>({});
  const isOpen = opened.id === id && opened.data !== undefined;
  useEffect(() => {
    if (id === undefined || isOpen) return;
    const load = () =>
      open(id).then(
        (data) => setOpened({ id, data }),
        (error) => setOpened({ id, problems: problemsOf(error) }),
      );
    void load();
    const retry = setInterval(load, RETRY_MS);
    return () => clearInterval(retry);
  }, [open, id, isOpen]);
  return opened.id === id ? opened : {};
}
