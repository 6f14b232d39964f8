import { getInput, getMultilineInput } from '@actions/core';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Place } from '../workspace/place.js';
import { readSettings, type Settings } from '../workspace/settings.js';
import { connect, type Api, type Context, type Patience } from './github.js';
import { matchSamples } from './patterns.js';

/** The inputs that only the action has, and the way to GitHub. */
export interface Publishing {
  token: string;
  serverUrl: string;
  connect: () => Api;
  comment: boolean;
  reviewComments: boolean;
  savedReport: string;
  /** The patterns as they were given. Jobs that differ in them keep their comments apart. */
  samples: string[];
}

export function readPublishing(context: Context, patience: Patience): Publishing {
  const token = getInput('github-token');
  return {
    token,
    serverUrl: context.serverUrl,
    connect: () => connect(token, context, patience),
    comment: getInput('comment').toLowerCase() !== 'false',
    reviewComments: getInput('review-comments').toLowerCase() !== 'false',
    savedReport: getInput('saved-report'),
    samples: getMultilineInput('samples'),
  };
}

export async function readInputs(place: Place): Promise<Settings> {
  for (const name of ['comment', 'review-comments']) {
    if (!/^(true|false|)$/i.test(getInput(name))) {
      throw new CannotRun(
        `The option ${quote(name)} cannot be ${quote(getInput(name))}.`,
        'Give true or false.',
      );
    }
  }
  const patterns = getMultilineInput('samples');
  return {
    ...readSettings(getInput, process.cwd()),
    samples: patterns.length > 0 ? await matchSamples(patterns, place) : undefined,
  };
}
