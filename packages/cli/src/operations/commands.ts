import type { Command } from 'commander';
import { numberThat, withEndpointFlags } from '../flags.js';

type Add = (name: string, summary: string, examples: string[]) => Command;

const count = numberThat('a positive whole number', (value) => Number.isSafeInteger(value) && value > 0);
const repeated = (one: string, all: string[] = []): string[] => [...all, one];

/** Declares the commands for the operations other than chat. Their code is imported only when one runs. */
export function addOperationCommands(declare: Add): void {
  const add: Add = (...about) =>
    withEndpointFlags(declare(...about).requiredOption('-m, --model <provider:model>', 'the model'))
      .option('--extra <json>', "the vendor's own fields, as a JSON object")
      .option('--json', 'print the whole result as JSON');

  add('embed', 'Turn texts into vectors, one line of JSON each', [
    'embed -m openai:text-embedding-3-small "one text" "another"',
    'embed -m ollama:nomic-embed-text --file lines.txt > vectors.jsonl',
  ])
    .argument('[texts...]', 'the texts; without any, each line of standard input')
    .option('-f, --file <path>', 'a file with one text on each line')
    .option('--dimensions <count>', 'ask for shorter vectors', count)
    .option('--input-type <type>', 'query or document')
    .action(async (texts, flags) => (await import('./texts.js')).embed(texts, flags));

  add('rerank', 'Order documents by how well they answer a query', [
    'rerank -m cohere:rerank-v3.5 "Will it rain?" --file documents.txt --top-n 3',
  ])
    .argument('<query>', 'the question')
    .argument('[documents...]', 'the documents; without any, each line of standard input')
    .option('-f, --file <path>', 'a file with one document on each line')
    .option('-n, --top-n <count>', 'how many to print', count)
    .action(async (query, documents, flags) => (await import('./texts.js')).rerank(query, documents, flags));

  add('image', 'Make or edit an image', [
    'image -m openai:gpt-image-2 "A sea otter" -o otter.png',
    'image -m gemini:gemini-2.5-flash-image -i otter.png "Add a hat"',
  ])
    .argument('[prompt...]', 'what to draw or change; without it, standard input')
    .option('-i, --image <file>', 'an image to edit; may be repeated', repeated)
    .option('--mask <file>', 'marks where to edit')
    .option('-n, --count <count>', 'how many to make', count)
    .option('--size <size>', 'such as 1024x1024')
    .option(
      '-o, --output <file>',
      'where to save it; - is standard output (default: a new file, image.png or the like)',
    )
    .action(async (words, flags) => (await import('./media.js')).image(words, flags));

  add('speech', 'Read a text aloud into a sound file', ['speech -m openai:gpt-4o-mini-tts "Good morning" -o hello.mp3'])
    .argument('[text...]', 'what to say; without it, standard input')
    .option('--voice <voice>', "the vendor's name or id for a voice")
    .option('--format <format>', "mp3, wav, opus, flac, aac or pcm (default: the output's extension)")
    .option(
      '-o, --output <file>',
      'where to save it; - is standard output (default: a new file, speech.mp3 or the like)',
    )
    .action(async (words, flags) => (await import('./media.js')).speech(words, flags));

  add('transcribe', 'Write down what is said in a recording', ['transcribe -m groq:whisper-large-v3 meeting.mp3'])
    .argument('<file>', 'the recording; - is standard input')
    .option('-l, --language <code>', 'such as en (default: detected)')
    .option('--format <format>', 'text, srt or vtt')
    .action(async (file, flags) => (await import('./media.js')).transcribe(file, flags));
}
