import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { messageOf } from '@hermes/provider-core/hooks';
import { readTextFile } from '@hermes/provider-core/node';
import type { Section } from './section.js';

/** The PEM text of the file that `ssl_ca_cert` names. A relative path starts at the folder of `config.yaml`. */
export function readCertificates(section: Section): string | undefined {
  const written = section.text('ssl_ca_cert');
  if (!written) return undefined;
  const file = resolve(section.source.folder, written.replace(/^~(?=$|[\\/])/, homedir));
  const fail = (problem: string): undefined => section.fail([section.key('ssl_ca_cert')], problem);
  try {
    const pem = readTextFile(file);
    if (pem === undefined) return fail(`names ${file}, which does not exist.`);
    return /-----BEGIN (TRUSTED )?CERTIFICATE-----/.test(pem)
      ? pem
      : fail(`names ${file}, which holds no PEM certificate.`);
  } catch (error) {
    return fail(`must name a PEM file. ${messageOf(error)}`);
  }
}
