// Each vendor's own SDK, on its raw streaming path, which is lighter than its stream helpers.
export async function create(settings) {
  return (await import(`./official/${settings.dialect}.mjs`)).create(settings);
}
