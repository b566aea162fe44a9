import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { createClient } from '@hermes/provider-client';
import { loadConfig } from '@hermes/provider-config';
import { describe, expect, it, onTestFinished } from 'vitest';
import { homeWith, load, messages, sent } from './home.js';

const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out ca.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1';

describe('ssl_ca_cert', () => {
  it('is trusted for its endpoint, and not for another at the same address', async () => {
    const options = homeWith('');
    const inHome = (name: string) => join(options.home, name);
    execFileSync('openssl', SELF_SIGNED.split(' '), { cwd: options.home, stdio: 'ignore' });
    const cert = readFileSync(inHome('ca.pem'), 'utf8');
    const server = createServer({ cert, key: readFileSync(inHome('key.pem')) }, (_, response) => {
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify({ choices: [{ message: { content: 'Private' }, finish_reason: 'stop' }] }));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const url = `https://127.0.0.1:${server.address().port}`;
    writeFileSync(inHome('saved on windows.pem'), `\uFEFF${cert.replaceAll('\n', '\r\n')}`);
    writeFileSync(
      inHome('config.yaml'),
      `agent: { api_max_retries: 0 }
providers: { own: { url: "${url}", ssl_ca_cert: saved on windows.pem }, other: { url: "${url}" } }`,
    );
    const client = createClient(await loadConfig(options));
    expect((await client.chat({ model: 'own:m', messages })).text).toBe('Private');
    await expect(client.chat({ model: 'other:m', messages })).rejects.toThrow(/certificate/i);
  });

  it.each([
    ['missing.pem', /missing\.pem, which does not exist/],
    ['config.yaml', /holds no PEM certificate/],
    ['.', /not a regular file/],
  ])('%s fails its endpoint alone', async (file, message) => {
    const config = await load(`providers: { own: { url: "https://own.example", ssl_ca_cert: "${file}" } }`);
    await expect(sent(config, 'own:m')).rejects.toThrow(message);
    expect([(await sent(config, 'acme:m')).body.model, config.warnings.length]).toEqual(['m', 1]);
  });
});
