import { type ComponentProps, lazy } from 'react';
import { Lazy } from '../../../ui/Lazy.js';

const FieldsInput = lazy(() =>
  import('../../../ui/FieldInput.js').then((loaded) => ({ default: loaded.FieldsInput })),
);

/** Few orders need anything typed, so the forms load when one does. */
export const TypedFields = (props: ComponentProps<typeof FieldsInput>) => (
  <Lazy>
    <FieldsInput {...props} />
  </Lazy>
);
