import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

if (!process.env.CODING_AGENTS || Object.keys(networkInterfaces()).join() !== 'lo')
  throw new Error('The agents run only where there is nothing but loopback. Use "pnpm test:agents".');

const installed = (path: string) => join(process.env.CODING_AGENTS, 'node_modules', path);
const PROMPT = 'Read note.txt and say what is in it.';
export const NOTE = 'The code word is marmalade.';

/** A new home, and a working folder that holds one file. Each agent runs there unmodified, with its checks on. */
export function workplace(url: string, token: string) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'coding-agent-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  const [home, cwd] = [join(root, 'home'), join(root, 'work')];
  const { origin } = new URL(url);

  function write(path: string, text: string) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  function run(program: string, args: string[], variables: object) {
    const env = { PATH: process.env.PATH, HOME: home, ...variables };
    return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) => {
      const done = (error, stdout, stderr) => resolve({ failed: error !== null, stdout, stderr });
      execFile(program, args, { cwd, env, timeout: 90_000 }, done).stdin.end();
    });
  }
  mkdirSync(home);
  write(join(cwd, 'note.txt'), NOTE);

  function codex(model?: string) {
    const features = ['apps', 'plugins', 'remote_plugin', 'daemon_auto_start', 'daemon_updates'];
    const off = ['check_for_update_on_startup', 'analytics.enabled', 'feedback.enabled'];
    const config = [
      model ? `model = "${model}"` : '',
      'model_provider = "hermes"',
      `model_providers.hermes = { name = "Hermes", base_url = "${origin}/v1", env_key = "HERMES_GATEWAY_TOKEN" }`,
      'otel.metrics_exporter = "none"',
      'cli_auth_credentials_store = "ephemeral"',
      ...[...off, ...features.map((name) => `features.${name}`)].map((name) => `${name} = false`),
    ];
    write(join(home, '.codex/config.toml'), config.join('\n'));
    const args = ['exec', '--strict-config', '--skip-git-repo-check', '--sandbox', 'read-only', PROMPT];
    const env = { CODEX_HOME: join(home, '.codex'), HERMES_GATEWAY_TOKEN: token };
    return run(process.execPath, [installed('@openai/codex/bin/codex.js'), ...args], env);
  }

  function claudeCode(model?: string) {
    return run(installed('@anthropic-ai/claude-code-linux-x64/claude'), ['-p', PROMPT, '--allowedTools', 'Read'], {
      CLAUDE_CONFIG_DIR: join(home, '.claude'),
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_AUTH_TOKEN: token,
      ANTHROPIC_MODEL: model,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
    });
  }

  function geminiCli(model?: string) {
    const settings = {
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      telemetry: { enabled: false },
      privacy: { usageStatisticsEnabled: false },
    };
    write(join(home, '.gemini/settings.json'), JSON.stringify(settings));
    write(join(home, '.gemini/trustedFolders.json'), JSON.stringify({ [cwd]: 'TRUST_FOLDER' }));
    const args = [installed('@google/gemini-cli/bundle/gemini.js'), '-p', PROMPT, ...(model ? ['-m', model] : [])];
    return run(process.execPath, args, {
      GEMINI_CLI_HOME: home,
      GOOGLE_GEMINI_BASE_URL: origin,
      GEMINI_API_KEY: token,
    });
  }

  function agentsSdk() {
    const program = `
      import { readFileSync } from 'node:fs';
      import { Agent, run, tool } from '${installed('@openai/agents/dist/index.mjs')}';
      import { z } from '${installed('zod/index.js')}';
      const execute = ({ file_path }) => readFileSync(file_path, 'utf8');
      const read = tool({ name: 'read_file', description: 'Reads.', parameters: z.object({ file_path: z.string() }), execute });
      const result = await run(new Agent({ name: 'Reader', tools: [read] }), '${PROMPT}', { stream: true });
      await result.completed;
      console.log(result.finalOutput);`;
    const env = { OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: token, OPENAI_AGENTS_DISABLE_TRACING: '1' };
    return run(process.execPath, ['--input-type=module', '-e', program], env);
  }

  return { note: join(cwd, 'note.txt'), codex, claudeCode, geminiCli, agentsSdk };
}
