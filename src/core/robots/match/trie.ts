/** A node of a radix tree: `label` is the text on the edge that leads to it. */
export interface TrieNode<Value> {
  label: string;
  /** The label's first character code. */
  first: number;
  /** Few enough that a scan beats a map. */
  children: TrieNode<Value>[] | null;
  value: Value | null;
}

export function createTrie<Value>(label = ''): TrieNode<Value> {
  return { label, first: label.charCodeAt(0) | 0, children: null, value: null };
}

function childStarting<Value>(
  { children }: TrieNode<Value>,
  code: number,
): TrieNode<Value> | undefined {
  if (children) for (const child of children) if (child.first === code) return child;
  return undefined;
}

/** The node for a key, added where it is missing. */
export function nodeFor<Value>(root: TrieNode<Value>, key: string): TrieNode<Value> {
  let node = root;
  for (let position = 0; position < key.length;) {
    const code = key.charCodeAt(position);
    let child = childStarting(node, code);
    const children = (node.children ??= []);
    if (!child) {
      child = createTrie(key.slice(position));
      children.push(child);
      return child;
    }
    const { label } = child;
    let shared = 1;
    while (
      shared < label.length &&
      label.charCodeAt(shared) === key.charCodeAt(position + shared)
    ) {
      shared++;
    }
    if (shared < label.length) {
      const fork = createTrie<Value>(label.slice(0, shared));
      child.label = label.slice(shared);
      child.first = label.charCodeAt(shared);
      fork.children = [child];
      children[children.indexOf(child)] = fork;
      child = fork;
    }
    node = child;
    position += shared;
  }
  return node;
}

/** The child whose whole label stands in the text at a position. */
export function childAt<Value>(
  node: TrieNode<Value>,
  text: string,
  position: number,
): TrieNode<Value> | undefined {
  if (position >= text.length) return undefined;
  const child = childStarting(node, text.charCodeAt(position));
  if (!child) return undefined;
  const { label } = child;
  if (position + label.length > text.length) return undefined;
  // From the end, where a near miss differs. For short labels this is quicker than `startsWith`.
  for (let at = label.length - 1; at > 0; at--) {
    if (label.charCodeAt(at) !== text.charCodeAt(position + at)) return undefined;
  }
  return child;
}

/** The values of every key that starts with `key`, or that `key` starts with. */
export function* valuesAlong<Value>(root: TrieNode<Value>, key: string): Generator<Value> {
  const pending: [node: TrieNode<Value>, depth: number][] = [[root, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, depth] = next;
    if (node.value !== null) yield node.value;
    for (const child of node.children ?? []) {
      if (child.label.startsWith(key.slice(depth, depth + child.label.length))) {
        pending.push([child, depth + child.label.length]);
      }
    }
  }
}
