import { groupBy } from '../../core/base/memo.ts';

// A browser's translation puts <font> elements in place of text nodes. React would go on writing to the
// old nodes, so that a verdict stayed as it was, and would crash on removing them. So an element gets
// its own children back just before React next touches it, and the browser then translates it afresh.

const guarded = new WeakSet<Node>();

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    const added = new Set(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

function putBack(parent: Node, children: Node[]): void {
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function guard(parent: Node, children: Node[]): void {
  const hooks = [
    ...['appendChild', 'insertBefore', 'removeChild', 'textContent'].map((name) => ({
      node: parent,
      name,
    })),
    ...children
      .filter((child) => child instanceof Text)
      .map((node) => ({ node, name: 'nodeValue' })),
  ];
  function restore(): void {
    for (const { node, name } of hooks) Reflect.deleteProperty(node, name);
    guarded.delete(parent);
    putBack(parent, children);
  }
  guarded.add(parent);
  for (const { node, name } of hooks) {
    const native = (): unknown => Reflect.get(Node.prototype, name, node);
    const call = (...input: Node[]): unknown => {
      if (input[0]?.nodeName !== 'FONT') restore();
      return Reflect.apply(native() as () => unknown, node, input);
    };
    Object.defineProperty(node, name, {
      configurable: true,
      get: () => (typeof native() === 'function' ? call : native()),
      set(value) {
        restore();
        Reflect.set(node, name, value);
      },
    });
  }
}

export function surviveTranslation(root: Node): void {
  new MutationObserver((records) => {
    for (const [parent, own] of groupBy(records, ({ target }) => target)) {
      const isTranslated = own.some(({ addedNodes }) =>
        [...addedNodes].some(({ nodeName }) => nodeName === 'FONT'),
      );
      if (isTranslated && !guarded.has(parent)) guard(parent, childrenBefore(parent, own));
    }
  }).observe(root, { childList: true, subtree: true });
}
