import { type ComponentProps, lazy, Suspense } from 'react';

const FieldsInput = lazy(() =>
  import('../../ui/FieldInput.js').then((loaded) => ({ default: loaded.FieldsInput })),
);

/** Few orders need anything typed, so the forms load when one does. */
export const TypedFields = (props: ComponentProps<typeof FieldsInput>) => (
  <Suspense>
    <FieldsInput {...props} />
  </Suspense>
);
