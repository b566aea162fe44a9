import type { Adjustment, JsonObject } from '@hermes/provider-core';

/** A hostile body could hold a million unknown blocks, and the reply lists what is noted here. */
const MOST_NOTED = 100;

/** What a request loses when it is translated. None of it applies to a target that gets the caller's own request. */
export class Translation {
  readonly adjustments: Adjustment[] = [];
  /** Why the translation cannot be used at all. */
  obstacle: string | undefined;
  readonly #noted = new Set<string>();

  /** `[]` in a path stands for any index, so that a long history gives one note of each kind. */
  note(path: string, action: Adjustment['action'], reason: string): void {
    if (this.#noted.has(path) || this.#noted.size >= MOST_NOTED) return;
    this.#noted.add(path);
    this.adjustments.push({ path: path.slice(0, 200), action, reason, by: 'gateway' });
  }

  drop(path: string, reason = "the target's protocol has no place for it"): void {
    this.note(path, 'dropped', reason);
  }

  /** Notes the fields that a reader has left over. */
  dropAll(rest: JsonObject, prefix = ''): void {
    for (const name in rest) if (rest[name] != null) this.drop(prefix + name);
  }

  /** For something without which the reply would be wrong. */
  cannot(what: string): void {
    this.obstacle ??= `${what.slice(0, 200)} works only with a provider that speaks the same protocol as the request.`;
  }

  /**
   * A tool that the vendor runs. Agents offer these unasked, so a target that lacks one drops it, unless it is `forced`.
   * `type` is the client's name for the tool, if it has one.
   */
  vendorTool(path: string, type: string | undefined, forced: boolean, options?: JsonObject): JsonObject[] {
    if (type && forced) this.note('tool_choice', 'changed', "the model is left to choose a vendor's tool");
    if (type) return [forced ? { ...options, type } : { ...options, type, optional: true }];
    if (forced) this.cannot(path);
    else this.drop(path, 'the target has no such tool');
    return [];
  }
}
