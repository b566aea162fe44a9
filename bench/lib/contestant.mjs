// Runs one client in processes of its own. A round gives `{ cpu, wall, rss }`, `{ unsupported }` or `{ error }`.
import { execFile, fork } from 'node:child_process';
import { join } from 'node:path';
import { MODEL, tokens } from './data.mjs';
import { hermesApplication, LOOPBACK_ONLY, peersApplication } from './stage.mjs';

const TIMEOUT_MS = 40_000;
const BARE =
  'const wall = performance.now(), { user, system } = process.cpuUsage();' +
  'console.log(JSON.stringify({ cpu: (user + system) / 1000, wall })); process.exit()';

/** Runs Node once and gives the JSON on its last line. */
function runOnce(node, args, env) {
  return new Promise((resolve) => {
    execFile(node, args, { env, timeout: TIMEOUT_MS }, (error, stdout, stderr) => {
      if (error) resolve({ error: stderr.match(/^\w*Error.*/m)?.[0] ?? error.message });
      else resolve(JSON.parse(stdout.trim().split('\n').at(-1)));
    });
  });
}

function coldContestant(folder, settings, { node, mock, workload }) {
  let guard = [LOOPBACK_ONLY];
  return {
    async run() {
      const result = await runOnce(node, [...guard, join(folder, 'contestant/cold.mjs'), settings], mock.env);
      // The guard loads modules that a client would otherwise pay for, so it watches only the warm-up.
      guard = [];
      const isWrong = 'text' in result && result.text !== tokens(workload.reply.deltas).join('');
      return isWrong ? { error: 'wrong text' } : result;
    },
    stop() {},
  };
}

function warmContestant(folder, settings, { node, mock, workload }) {
  const options = { execPath: node, execArgv: [LOOPBACK_ONLY], env: mock.env, stdio: ['ignore', 'ignore', 2, 'ipc'] };
  let child;
  function stop() {
    child?.kill();
    child = undefined;
  }
  function run() {
    child ??= fork(join(folder, 'contestant/warm.mjs'), [settings], options);
    const worker = child;
    return new Promise((resolve) => {
      function finish(result) {
        clearTimeout(timer);
        worker.removeAllListeners('message').removeAllListeners('exit');
        if (workload.newProcess || result.error) stop();
        resolve(result);
      }
      const timer = setTimeout(finish, TIMEOUT_MS, { error: `a round took over ${TIMEOUT_MS / 1000} s` });
      worker.on('message', (message) => (message === 'release' ? mock.release() : finish(message)));
      worker.on('exit', (code) => finish({ error: `exited with ${code}` })).send('go');
    });
  }
  return { run, stop };
}

/** `job` is `{ node, mock, workload, dialect }`, where `node` is the program to run. */
export function contestant(name, job) {
  const { workload, dialect, mock } = job;
  const folder = name === 'hermes' ? hermesApplication() : peersApplication();
  const model = workload.models?.[dialect] ?? MODEL;
  const { baseUrl, textFile } = mock;
  const settings = JSON.stringify({ name, workload, dialect, model, baseUrl, textFile, apiKey: 'dummy' });
  return { name, ...(workload.cold ? coldContestant : warmContestant)(folder, settings, job) };
}

/** Node alone, whose start-up is taken off the cold figures. */
export function bareNode({ node, mock }) {
  return { name: 'bare', run: () => runOnce(node, ['-e', BARE], mock.env), stop() {} };
}
