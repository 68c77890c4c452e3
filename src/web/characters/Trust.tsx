import { client } from '../data/client.js';
import { announceWrite } from '../data/documents/news.js';
import { useSpeaker } from '../speaker.js';
import { Checkbox } from '../ui/Checkbox.js';
import { attempt } from '../ui/toasts.js';

interface Props {
  readonly home: string;
  readonly character: string;
  readonly name: string;
  readonly trusted: boolean;
}

export function Trust({ home, character, name, trusted }: Props) {
  const speaker = useSpeaker();
  const set = (now: boolean) =>
    client.trustPlayer({ body: { home, character, trusted: now } }).then(announceWrite);
  return (
    <Checkbox checked={trusted} onChange={(now) => attempt(speaker, () => set(now))}>
      {speaker.say(
        [
          'Quien lleva a {name} cambia su ficha sin preguntar',
          "{name}'s player changes the sheet without asking",
        ],
        { name },
      )}
    </Checkbox>
  );
}
