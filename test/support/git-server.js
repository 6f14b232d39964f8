import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { TOKEN } from './github.js';
import { environment } from './processes.js';

const CREDENTIALS = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;

/** Serves a repository on loopback as GitHub serves a private one: only to a request with the token, given once. */
export async function servePrivately(repository) {
  const server = createServer(async (request, response) => {
    if (String(request.headersDistinct.authorization) !== CREDENTIALS) return response.writeHead(401).end();
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    const backend = spawn('git', ['http-backend'], {
      env: environment({
        GIT_PROJECT_ROOT: repository.root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
        CONTENT_TYPE: request.headers['content-type'],
        REQUEST_METHOD: request.method,
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
      }),
    });
    request.pipe(backend.stdin);
    const answer = await buffer(backend.stdout);
    const end = answer.indexOf('\r\n\r\n');
    const headers = String(answer.subarray(0, end))
      .split('\r\n')
      .map((line) => line.split(': '));
    response.writeHead(200, Object.fromEntries(headers)).end(answer.subarray(end + 4));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}
