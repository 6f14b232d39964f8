import type { JSX } from 'preact';
import type { SiteSample } from '../../model/site.js';
import { grouped, plural } from '../../model/text.js';
import { Names } from './text.js';

/** Stands beside figures that rest on these samples, if a model labelled any of them. */
export function ModelMark({ samples }: { samples: readonly SiteSample[] }): JSX.Element | null {
  const models = samples.flatMap(({ model }) => model ?? []);
  if (models.length === 0) return null;
  const labelled = samples.filter(({ targets }) => targets.length > 0).length;
  return (
    <span class="model-mark">
      <strong>Model-labelled</strong>
      {models.length < labelled && ` in ${grouped(models.length)} of ${plural(labelled, 'sample')}`}:{' '}
      <Names texts={[...new Set(models)]} />
    </span>
  );
}
