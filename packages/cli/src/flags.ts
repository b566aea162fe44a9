import { EFFORTS } from '@hermes/provider-core/hooks';
import { API_MODES } from '@hermes/provider-core/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';

/** Parses a number that passes `test`. */
export function numberThat(expected: string, test: (value: number) => boolean): (text: string) => number {
  return (text) => {
    if (text.trim() && test(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must be ${expected}.`);
  };
}

/** `--base-url`. Its value may hold a secret, so the refusal does not repeat it. */
export function baseUrlFlag(command: Command, help: string): Option {
  return new Option('--base-url <url>', help).argParser((text) => {
    const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
    if (url && !url.username && !url.password) return text;
    return command.error(
      'error: --base-url must be a URL such as http://localhost:11434/v1, with no user or password.',
    );
  });
}

/** The flags that say how to reach one provider. */
export function withEndpointFlags(command: Command): Command {
  const variable = (text: string): string =>
    /^[A-Z_][A-Z\d_]*$/.test(text)
      ? text
      : command.error('error: --key-env takes the name of a variable in capitals, such as WORK_KEY, and never a key.');
  return command
    .addOption(baseUrlFlag(command, "call this URL in place of the provider's"))
    .addOption(new Option('--api-mode <mode>', 'the wire protocol').choices(API_MODES))
    .option('--key-env <name>', 'read the key from this variable', variable);
}

/** The flags that `chat` and `request` share. */
export function withPromptFlags(command: Command): Command {
  const temperature = numberThat('a number, 0 or more', (value) => value >= 0 && value < Infinity);
  const cap = numberThat('a positive whole number', (value) => Number.isSafeInteger(value) && value > 0);
  command
    .argument('[prompt...]', 'the message; piped input is added after it')
    .option(
      '-m, --model <provider:model>',
      "the model, if not the saved default; an id alone is the default provider's",
    )
    .addOption(
      new Option('-f, --file <path>', 'a Chat Completions body as JSON; - is standard input').conflicts([
        'system',
        'image',
      ]),
    )
    .option('-s, --system <text>', 'a system prompt')
    .option('-i, --image <file|url>', 'add a picture; may be repeated', (one, all: string[] = []) => [...all, one])
    .addOption(new Option('-r, --reasoning <effort>', 'how hard to think').choices(EFFORTS))
    .option('-t, --temperature <number>', 'the sampling temperature', temperature)
    .option('--max-tokens <count>', 'the output limit', cap);
  return withEndpointFlags(command);
}
