import type { Datasets } from '../dataset/change.js';
import { exists, tooManySamples } from '../dataset/discover.js';
import type { Problem } from '../model/generated/report.js';
import { isWithin } from '../model/layout.js';
import { error } from '../model/problem.js';
import { quote } from '../model/text.js';

/** What keeps a dataset from being checked at all. */
export function datasetRefusals({ head, base }: Datasets): Problem[] {
  const { snapshot, folders, problems } = head.dataset;
  const { dataset } = snapshot;
  const behindLink = problems.filter(({ file = '' }) => isWithin(dataset, file));
  if (behindLink.length > 0) return behindLink;
  if (base ? ![head.dataset, base.dataset, base.tip].some(exists) : folders.length === 0) {
    const message = exists(head.dataset)
      ? `The dataset ${quote(dataset)} holds no sample.`
      : `There is no dataset at ${quote(dataset)}.`;
    const fix = `Set ${quote('dataset')} to the folder above the samples, or draft a first one with ${quote('reach-groundtruth new')}.`;
    return [error({ code: 'file-missing', file: dataset, message, fix })];
  }
  const excess = tooManySamples(head.dataset);
  return excess ? [excess] : [];
}
