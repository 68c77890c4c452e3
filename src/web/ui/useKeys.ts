import { useEffect, useRef } from 'react';

/** Shortcuts by key, in lower case; `shift+z` for Shift. They rest while someone types or a dialog is open. */
export function useKeys(actions: Readonly<Record<string, (() => unknown) | false | undefined>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const target = event.target instanceof Element ? event.target : document.body;
      const key = event.key.toLowerCase();
      // A box for numbers has no use for letters, so a mistyped roll can be undone from the next one.
      const isSpare = target.matches('[data-numbers]') && /^[a-z?]$/.test(key);
      const isTyping = target.matches('input:not([type=checkbox]), textarea, select') && !isSpare;
      const pressesControl = (key === 'enter' || key === ' ') && target.matches('button, a, summary, input');
      const withCommand = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
      const confirms = key === 'enter' && target.matches('[data-confirms] input');
      if (
        event.defaultPrevented ||
        event.repeat ||
        ((isTyping || pressesControl) && !confirms) ||
        withCommand ||
        document.querySelector('dialog[open]')
      )
        return;
      const action = (event.shiftKey && latest.current[`shift+${key}`]) || latest.current[key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
