// From process start to the first whole streamed reply. It imports nothing but the adapter.
const settings = JSON.parse(process.argv[2]);
const { create } = await import(`../clients/${settings.name}.mjs`);
const client = await create(settings);
let text = '';
await client?.stream(client.prepare({ messages: [{ role: 'user', content: 'Hello' }] }), (delta) => {
  text += delta;
});
const wall = performance.now();
const { user, system } = process.cpuUsage();
const rss = process.memoryUsage.rss() / 2 ** 20;
console.log(JSON.stringify(client ? { cpu: (user + system) / 1000, wall, rss, text } : { unsupported: true }));
process.exit();
