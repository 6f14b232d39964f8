import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const TOKEN = 'token-for-the-stand-in';
const JOB_USER = { login: 'github-actions[bot]', type: 'Bot' };
const LONGEST_BODY = 65_536;

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** A strict stand-in for the part of GitHub's REST API that the action uses, on loopback. */
export class GitHub {
  comments = [];
  reviewComments = [];
  reviews = [];
  pulls = [];
  /** The changed files of the pull request, each with its patch. */
  files = () => [];
  requests = [];
  readOnly = false;
  user = JOB_USER;
  /** Return true from this to answer a request yourself. `carryOut` does what GitHub would have done. */
  intercept = () => false;
  #lastId = 0;
  #commentedText = new Map();

  static async start() {
    const github = new GitHub();
    github.server = createServer((request, response) => github.#serve(request, response)).listen(
      0,
      '127.0.0.1',
    );
    await once(github.server, 'listening');
    github.url = `http://127.0.0.1:${github.server.address().port}`;
    return github;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  add(list, fields) {
    list.push({ id: ++this.#lastId, user: this.user, ...fields });
    return list.at(-1);
  }

  get writes() {
    return this.requests.filter((line) => isWrite(line));
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    const route = `${request.method} ${url.pathname.replace('/repos/org/dataset', '')}`;
    const body = JSON.parse((await text(request)) || '{}');
    this.requests.push(route);
    const send = (status, value, headers) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(value));
    const carryOut = () => this.#route(route, body);
    if (await this.intercept({ route, send, carryOut })) return;
    try {
      if (request.headers.authorization !== `token ${TOKEN}`) throw new Refusal(401, 'Bad credentials');
      if (this.readOnly && isWrite(route)) throw new Refusal(403, 'Resource not accessible by integration');
      const result = carryOut();
      if (Array.isArray(result)) send(200, ...page(result, url));
      else send(result === undefined ? 204 : request.method === 'POST' ? 201 : 200, result);
    } catch (refusal) {
      send(refusal.status ?? 500, { message: refusal.message });
    }
  }

  #route(route, body) {
    const id = Number(/\d+/.exec(route)?.[0]);
    const pull = () => find(this.pulls, ({ number }) => number === id);
    const byId = (list) => find(list, (each) => each.id === id);
    const remove = (list) => void list.splice(list.indexOf(byId(list)), 1);
    const handlers = {
      'GET /user': () =>
        this.user.type === 'Bot' ? refuse(403, 'Resource not accessible by integration') : this.user,
      'POST /graphql': () => ({ data: { viewer: { login: this.user.login } } }),
      'GET /pulls': () => this.pulls.filter(({ state }) => state !== 'closed'),
      'GET /pulls/N': pull,
      'GET /pulls/N/files': () => pull() && this.files(),
      'GET /pulls/N/comments': () => pull() && this.#withCurrentLines(),
      'DELETE /pulls/comments/N': () => remove(this.reviewComments),
      'POST /pulls/N/reviews': () => this.#review(pull(), body),
      'GET /issues/N/comments': () => pull() && this.comments,
      'POST /issues/N/comments': () => pull() && this.add(this.comments, { body: checked(body.body) }),
      'PATCH /issues/comments/N': () => Object.assign(byId(this.comments), { body: checked(body.body) }),
      'DELETE /issues/comments/N': () => remove(this.comments),
    };
    return (handlers[route.replace(/\d+/, 'N')] ?? (() => refuse(404, 'Not Found')))();
  }

  #review(pull, { event, body, commit_id, comments = [] }) {
    if (event !== 'COMMENT') refuse(422, 'A review without an event stays pending');
    if (commit_id !== pull.head.sha) refuse(422, 'commit_id is not the head of the pull request');
    const files = this.files();
    for (const comment of comments) {
      checked(comment.body);
      if (comment.side !== 'RIGHT' || !linesAtHead(files, comment.path).has(comment.line))
        refuse(422, 'Line could not be resolved');
    }
    const review = this.add(this.reviews, { body: checked(body) });
    for (const comment of comments) {
      const { id } = this.add(this.reviewComments, comment);
      this.#commentedText.set(id, linesAtHead(files, comment.path).get(comment.line));
    }
    return review;
  }

  /** A comment is outdated once its line is edited or leaves the diff, and then has no line. */
  #withCurrentLines() {
    const files = this.reviewComments.length > 0 ? this.files() : [];
    return this.reviewComments.map((comment) => {
      const stands = [...linesAtHead(files, comment.path).values()].includes(
        this.#commentedText.get(comment.id),
      );
      return { ...comment, original_line: comment.line, line: stands ? comment.line : null };
    });
  }
}

function isWrite(route) {
  return !route.startsWith('GET') && route !== 'POST /graphql';
}

function refuse(status, message) {
  throw new Refusal(status, message);
}

function find(list, test) {
  return list.find(test) ?? refuse(404, 'Not Found');
}

function checked(body) {
  return body && body.length <= LONGEST_BODY ? body : refuse(422, 'Body is missing or too long');
}

function page(items, url) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const number = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', number + 1);
  const headers = number * size < items.length ? { link: `<${url}>; rel="next"` } : {};
  return [items.slice((number - 1) * size, number * size), headers];
}

function linesAtHead(files, path) {
  const patch = files.find(({ filename }) => filename === path)?.patch ?? '';
  const lines = new Map();
  let next = 0;
  for (const line of patch.split('\n')) {
    if (line.startsWith('@@')) next = Number(/\+(\d+)/.exec(line)[1]);
    else if (/^[ +]/.test(line)) lines.set(next++, line.slice(1));
  }
  return lines;
}
