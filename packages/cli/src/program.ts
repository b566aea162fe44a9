import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { baseUrlFlag, numberThat, withEndpointFlags, withPromptFlags } from './flags.js';
import { addOperationCommands } from './operations/commands.js';
import { printable } from './terminal/text.js';

const NAME = 'hermes-providers';
const JSON_FLAG = ['--json', 'print JSON'] as const;

const FOOTER = `
Settings are in config.yaml and .env in
$HERMES_HOME (default: ~/.hermes).

Exit codes:
  0    success
  1    a call or a check failed
  2    wrong input or settings
  4    the provider refused the key
  130  interrupted`;

const examples = (lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  $ ${line.includes(NAME) ? line : `${NAME} ${line}`}`).join('\n')}`;

/** Adds a command. Its code is imported only when it runs. */
function add(program: Command, name: string, summary: string, shown: string[]): Command {
  return program.command(name).description(summary).addHelpText('after', examples(shown));
}

function addModelCommands(program: Command): void {
  program.commandsGroup('Use a model:');
  withPromptFlags(
    add(program, 'chat', 'Stream a reply, or hold a conversation', [
      'chat -m kimi:kimi-k2.6 "Why is the sky blue?"',
      `git diff | ${NAME} chat "Review this"`,
      'chat -m ollama:qwen3',
    ]),
  )
    .option('--json', 'print the whole result as JSON')
    .action(async (words, flags) => (await import('./commands/chat.js')).chat(words, flags));

  withPromptFlags(
    add(program, 'request', 'Show the HTTP request, without sending it', [
      'request -m kimi:kimi-k2.6 -t 0.2 "Hello"',
      'request --file request.json --curl',
    ]),
  )
    .option('--stream', 'build the streamed request, as chat sends it')
    .addOption(new Option('--curl', 'print a curl command that reads the key from its variable').conflicts('json'))
    .option(...JSON_FLAG)
    .action(async (words, flags) => (await import('./commands/request.js')).request(words, flags));

  withEndpointFlags(
    add(program, 'models', "List a provider's models, with context size and price", [
      'models openrouter',
      'models ollama',
    ]),
  )
    .argument('[provider]', 'the provider, if not that of the default model')
    .option('--refresh', 'first download the figures from models.dev')
    .option(...JSON_FLAG)
    .action(async (provider, flags) => (await import('./commands/models.js')).models(provider, flags));

  const port = numberThat('a port from 0 to 65535', (value) => Number.isInteger(value) && value >= 0 && value < 65_536);
  add(program, 'serve', "Serve every provider through OpenAI's, Anthropic's and Google's APIs", [
    'serve --port 8787',
    'serve --config gateway.yaml',
    `HERMES_GATEWAY_TOKEN="$(cat token)" ${NAME} serve`,
  ])
    .option('-c, --config <file>', 'a gateway.yaml with aliases, keys and limits; SIGHUP reloads it')
    .option('-p, --port <number>', 'the port, or 0 for any free one (default: 8787)', port)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--log', 'print one line of JSON for each request (default: with --config)')
    .option('--no-log', 'print no such lines')
    .option('--json', 'print the URL, and a generated token, as one line of JSON')
    .action(async (flags) => (await import('./commands/serve.js')).serve(flags));
}

function addSetupCommands(program: Command): void {
  program.commandsGroup('Set up:');
  add(program, 'list', 'Show the providers that are ready, or search them all', [
    'list',
    'list google',
    'list --ready --json',
  ])
    .alias('ls')
    .argument('[words...]', 'search names, aliases, hosts and key variables')
    .option('-a, --all', 'every provider, as --json also gives')
    .addOption(new Option('--ready', 'only those that are ready to use').conflicts('all'))
    .option(...JSON_FLAG)
    .action(async (words, flags) => (await import('./commands/list.js')).list(words, flags));

  add(program, 'pick', 'Choose the default model', ['pick', 'pick kimi:kimi-k2.6'])
    .argument('[provider[:model]]', 'what is already decided')
    .option('--all', 'include models that are known not to call tools')
    .option(...JSON_FLAG)
    .action(async (asked, flags) => (await import('./commands/pick.js')).pick(asked, flags));

  add(program, 'login', 'Save a key, or log in through a browser', ['login nous', 'login kimi < key.txt'])
    .argument('[provider]', 'the provider; the key is asked for, or read from standard input')
    .option('--with-key', 'give a key to a provider that also has a browser login')
    .allowExcessArguments()
    .action(async (name, flags, { args }) => (await import('./commands/login.js')).login(name, flags, args.slice(1)));

  add(program, 'logout', 'Forget a saved key or login', ['logout nous'])
    .argument('<provider>', 'a name or an alias')
    .action(async (name) => (await import('./commands/logout.js')).logout(name));

  withEndpointFlags(
    add(program, 'doctor', 'Find what is wrong, and how to fix it', ['doctor', 'doctor -m ollama:qwen3 --probe']),
  )
    .argument('[provider]', 'the provider, if not all that have a key or settings')
    .option('--probe', 'make six tiny real calls to see what the endpoint does')
    .option('-m, --model <provider:model>', 'the model to probe')
    .option(...JSON_FLAG)
    .action(async (provider, flags) => (await import('./commands/doctor.js')).doctor(provider, flags));
}

function addAuthorCommands(program: Command): void {
  program.commandsGroup('Add and write providers:');
  add(program, 'add', 'Install a provider package into $HERMES_HOME', ['add hermes-provider-acme', 'add ./acme'])
    .argument('<package>', 'an npm package, a tarball or a folder; its install scripts are not run')
    .option(...JSON_FLAG)
    .action(async (spec, flags) => (await import('./commands/add.js')).add(spec, flags));

  add(program, 'remove', 'Uninstall a package from $HERMES_HOME', ['remove hermes-provider-acme'])
    .argument('<package>', 'the package, or a provider in it')
    .option(...JSON_FLAG)
    .action(async (name, flags) => (await import('./commands/remove.js')).remove(name, flags));

  add(program, 'explain', "Show a provider's source and profile, or a model's rules", [
    'explain kimi',
    'explain openai:gpt-5.5',
    'explain acme --project ./my-app',
  ])
    .argument('<provider[:model]>', 'a name or an alias, with a model to see its rules')
    .option(...JSON_FLAG)
    .action(async (name, flags) => (await import('./commands/explain.js')).explain(name, flags));

  const create = add(program, 'new', 'Write a new provider package or plugin', [
    'new acme --base-url https://api.acme.example/v1',
    'new acme --typescript --protocol',
    'new kimi --plugin --base-url https://llm.corp.example/v1',
  ]);
  create
    .argument('<name>', 'a provider name, or a package name such as @corp/acme')
    .option('--plugin', 'write a YAML plugin into $HERMES_HOME')
    .addOption(new Option('--ts, --typescript', 'write the package in TypeScript').conflicts('plugin'))
    .addOption(new Option('--protocol', 'give the package a wire protocol of its own').conflicts('plugin'))
    .addOption(new Option('--dir <path>', 'the folder, if not ./<name>').conflicts('plugin'))
    .addOption(baseUrlFlag(create, "the provider's URL"))
    .option(...JSON_FLAG)
    .action(async (name, flags) => (await import('./commands/new.js')).create(name, flags));

  const check = add(program, 'check', 'Run the conformance checks on a provider', [
    'check',
    'check ./acme --json',
    'check --record acme-large',
  ]);
  check
    .argument('[dir]', 'a package or plugin folder, whose code is run', '.')
    .option('--record <model>', 'first make one real tool round trip with your key, and save it to replay')
    .addOption(baseUrlFlag(check, "record from this URL in place of the provider's"))
    .option(...JSON_FLAG)
    .action(async (dir, flags) => (await import('./commands/check.js')).check(dir, flags));

  add(program, 'link', "Make an application's provider packages visible to its bundler", ['link', 'link --check'])
    .option('--check', 'write nothing, and fail if hermes-providers.js is missing or stale')
    .option(...JSON_FLAG)
    .action(async (flags) => (await import('./commands/link.js')).link(flags));
}

function useProject(dir: string): string {
  if (!existsSync(join(dir, 'package.json')))
    throw new InvalidArgumentError('It must be a folder with a package.json.');
  process.env.HERMES_APP_ROOT = dir;
  return dir;
}

/** Prints the process's warnings as our own. `list` and `doctor` report broken plugins themselves. */
async function printWarnings(command: string): Promise<void> {
  const { warn } = await import('./terminal/screen.js');
  process.removeAllListeners('warning').on('warning', ({ name, message }) => {
    if (name !== 'HermesPluginWarning' || !['list', 'doctor'].includes(command)) warn(message);
  });
}

export function createProgram(): Command {
  const program = new Command(NAME)
    .description('One way to call every LLM provider.')
    .version(manifest.version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'show help')
    .helpCommand(false)
    .option('--project <dir>', "also use the providers among this application's dependencies", useProject)
    .hook('preAction', (_, command) => printWarnings(command.name()))
    .configureHelp({ showGlobalOptions: true, minWidthToWrap: 20, subcommandTerm: (command) => command.name() })
    .configureOutput({
      outputError: (text, write) => write(printable(text).replace(/(unknown option '[^=']*)=.*'/, "$1'")),
    })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()
    .addHelpText('after', `${examples(['pick', 'chat "Why is the sky blue?"', 'chat --help'])}\n${FOOTER}`);
  addModelCommands(program);
  program.commandsGroup('Search, draw, speak and listen:');
  addOperationCommands((...about) => add(program, ...about));
  addSetupCommands(program);
  addAuthorCommands(program);
  return program.commandsGroup('Help:').helpCommand('help [command]', 'Show help for a command');
}
