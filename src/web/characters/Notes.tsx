import { useEffect, useRef, useState } from 'react';
import type { OwnSheet } from '../../host/index.js';
import { tellCampaign } from '../data/seat-campaign.js';
import { useSpeaker } from '../speaker.js';
import { useDraft } from './useDraft.js';

const TYPING_MS = 800;
const RETRY_MS = 3000;
const MOST_NOTES = 10_000;

/** What is typed stays on the device until the host has it. */
export function Notes({ own: { character, notes = '' }, draftKey }: { own: OwnSheet; draftKey: string }) {
  const speaker = useSpeaker();
  const [typed, setTyped] = useDraft<string>(`notes.${draftKey}`);
  const [failures, setFailures] = useState(0);
  const isSaved = typed === undefined || typed.normalize().trim() === notes;
  // It outlives the box, which goes when the player's turn comes.
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    clearTimeout(timer.current);
    if (isSaved) return;
    const save = () =>
      tellCampaign({ type: 'personalize', character, notes: typed }).then(
        () => setFailures(0),
        () => setFailures(failures + 1),
      );
    timer.current = setTimeout(save, failures > 0 ? RETRY_MS : TYPING_MS);
  }, [isSaved, typed, character, failures]);
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    if (isSaved && !isTyping && typed !== undefined) setTyped(undefined);
  });
  return (
    <label className="field">
      <span>
        {speaker.say(['Tus notas', 'Your notes'])}{' '}
        <small>
          {speaker.say(
            isSaved
              ? ['El máster puede leerlas.', 'The game master can read them.']
              : ['Sin guardar aún…', 'Not saved yet…'],
          )}
        </small>
      </span>
      <textarea
        rows={4}
        maxLength={MOST_NOTES}
        value={typed ?? notes}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
        onChange={({ target }) => setTyped(target.value)}
      />
    </label>
  );
}
