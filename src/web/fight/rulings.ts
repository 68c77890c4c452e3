/** What is already known of a ruling when its dialog opens. Without `do`, it opens on the search. */
export interface RulingStart {
  readonly do?: string;
  readonly about?: string;
}
