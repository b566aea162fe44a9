/** Where a model is in Google's API. Its id may come with `models/`, `tunedModels/` or `google/`. */
export function geminiModelPath(model: string): string {
  const [, collection = 'models', id = model] = /^(?:google\/)?(?:(models|tunedModels)\/)?(.+)$/.exec(model) ?? [];
  return `/${collection}/${encodeURIComponent(id.toWellFormed())}`;
}
