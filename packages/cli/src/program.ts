import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { baseUrlFlag, numberThat, withEndpointFlags, withPromptFlags } from './flags.js';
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
      'chat -m ollama:qwen3 --base-url http://localhost:11434/v1',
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
    .addOption(
      new Option('-f, --file <path>', 'a Chat Completions body as JSON; - is standard input').conflicts([
        'system',
        'image',
      ]),
    )
    .option('--stream', 'build the streamed request, as chat sends it')
    .addOption(new Option('--curl', 'print a curl command that reads the key from its variable').conflicts('json'))
    .option(...JSON_FLAG)
    .action(async (words, flags) => (await import('./commands/request.js')).request(words, flags));
  //MODELS
}

function addSetupCommands(program: Command): void {
  program.commandsGroup('Set up:');
  add(program, 'list', 'List the providers, their credentials and sources', ['list', 'list --ready --json'])
    .alias('ls')
    .option('--ready', 'only those that are ready to use')
    .option(...JSON_FLAG)
    .action(async (flags) => (await import('./commands/list.js')).list(flags));
  //SETUP
}

function addAuthorCommands(program: Command): void {
  program.commandsGroup('Add and write providers:');
  //AUTHOR
  const create = add(program, 'new', 'Write a new provider package or plugin', [
    'new acme --base-url https://api.acme.example/v1',
    'new kimi --plugin --base-url https://llm.corp.example/v1',
  ]);
  create
    .argument('<name>', 'a provider name, or a package name such as @corp/acme')
    .option('--plugin', 'write a YAML plugin into $HERMES_HOME')
    .addOption(new Option('--dir <path>', 'the folder, if not ./<name>').conflicts('plugin'))
    .addOption(baseUrlFlag(create, "the provider's URL"))
    .option(...JSON_FLAG)
    .action(async (name, flags) => (await import('./commands/new.js')).create(name, flags));

  add(program, 'check', 'Run the conformance checks on a provider', ['check', 'check ./acme --json'])
    .argument('[dir]', 'a package or plugin folder, whose code is run', '.')
    .option(...JSON_FLAG)
    .action(async (dir, flags) => (await import('./commands/check.js')).check(dir, flags));
}

export function createProgram(): Command {
  const program = new Command(NAME)
    .description('One way to call every LLM provider.')
    .version(manifest.version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'show help')
    .helpCommand(false)
    .option('--project <dir>', "also use the providers among this application's dependencies")
    .on('option:project', (dir: string) => Object.assign(process.env, { HERMES_APP_ROOT: dir }))
    .configureHelp({ showGlobalOptions: true, minWidthToWrap: 20, subcommandTerm: (command) => command.name() })
    .configureOutput({
      outputError: (text, write) => write(printable(text).replace(/(unknown option '[^=']*)=.*'/, "$1'")),
    })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()
    .addHelpText('after', `${examples(['pick', 'chat "Why is the sky blue?"', 'chat --help'])}\n${FOOTER}`);
  addModelCommands(program);
  addSetupCommands(program);
  addAuthorCommands(program);
  return program.commandsGroup('Help:').helpCommand('help [command]', 'Show help for a command');
}
