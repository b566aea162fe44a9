/** Something that the request lost or gained on its way to the wire. */
export interface Adjustment {
  /** Where, such as `temperature` or `messages[2].content`. */
  path: string;
  action: 'added' | 'changed' | 'dropped' | 'moved';
  reason: string;
  /** The profile, hook or rule that did it. */
  by: string;
}

/** Records an adjustment on behalf of one profile, hook or rule. */
export type Adjust = (path: string, action: Adjustment['action'], reason: string) => void;
