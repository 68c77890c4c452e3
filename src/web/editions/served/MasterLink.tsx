import { KeyRound } from 'lucide-react';
import { lazy, useState } from 'react';
import { usePlainSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';

const MasterLinkForm = lazy(() => import('./MasterLinkForm.js'));

export function MasterLink() {
  const speaker = usePlainSpeaker();
  const [isOpen, setOpen] = useState(false);
  const title = speaker.say(['Tu enlace', 'Your link']);
  return (
    <>
      <Button icon={KeyRound} label={title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <MasterLinkForm />
        </Dialog>
      )}
    </>
  );
}
