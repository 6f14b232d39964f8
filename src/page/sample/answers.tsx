import type { JSX } from 'preact';
import type { SiteSample, ToolAnswer } from '../../model/site.js';
import { outcomeOf } from '../search.js';
import { Tag } from '../widgets/status.js';
import { Name, Names } from '../widgets/text.js';
import { reachability, STATUS_WORDS } from '../words.js';

interface AnswersProps {
  tools: string[];
  expected: boolean | null;
  answers: ToolAnswer[];
}

/** What each tool says of one question, without the help of runtime facts. */
export function Answers({ tools, expected, answers }: AnswersProps): JSX.Element {
  return (
    <dl class="answers">
      {tools.map((tool, at) => {
        const outcome = answers[at] === 'unscored' ? 'unscored' : outcomeOf(expected, answers[at]);
        return (
          outcome && (
            <div>
              <dt>
                <Name text={tool} />
              </dt>
              <dd>
                <Tag status={outcome} text={answers[at] === null ? 'No answer' : STATUS_WORDS[outcome]} />
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

export function Vulnerabilities({ sample: { tools, vulnerabilities } }: { sample: SiteSample }): JSX.Element {
  return (
    <ul class="card vulnerabilities" aria-label="Each tool's answer by vulnerability">
      {vulnerabilities.map(({ vulnId, aliases = [], expected, answers }) => (
        <li>
          <strong>
            <Name text={vulnId} />
          </strong>
          : {expected === null ? 'no label' : reachability(expected).toLowerCase()}{' '}
          <span class="quiet small">
            <Names texts={aliases} />
          </span>
          <Answers tools={tools} expected={expected} answers={answers} />
        </li>
      ))}
      <li class="below">A tool reports a vulnerability if it calls any of its functions reachable.</li>
    </ul>
  );
}
