import { parseSync, Visitor, type ESTree } from 'vite';

/** Finds the braces of each function, class and object by its name, and of `Class.method`. */
function bodiesIn(code: string): Map<string, ESTree.Span> {
  const bodies = new Map<string, ESTree.Span>();
  const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  function note(name: string, value: ESTree.Node | null): void {
    if (value && 'params' in value && 'body' in value && value.body) bodies.set(name, value.body);
    if (value?.type !== 'ObjectExpression') return;
    bodies.set(name, value);
    for (const one of value.properties)
      if (one.type === 'Property') note(`${name}.${textOf(one.key)}`, one.value);
  }
  new Visitor({
    FunctionDeclaration: (node) => note(node.id!.name, node),
    VariableDeclarator: ({ id, init }) => note(textOf(id), init),
    AssignmentExpression: ({ left, right }) => note(textOf(left), right),
    ClassDeclaration: ({ id, body }) => {
      bodies.set(id!.name, body);
      for (const member of body.body) {
        if (member.type !== 'MethodDefinition') continue;
        const key = member.computed ? `[${textOf(member.key)}]` : textOf(member.key);
        note(`${id!.name}.${key}`, member.value);
      }
    },
  }).visit(parseSync('module.js', code).program);
  return bodies;
}

/**
 * Returns a module's code with these functions, classes and objects emptied, or given `body`.
 * `Class.*` stands for all methods of a class, which can then still be called.
 */
export function emptied(code: string, names: string[], body = '{}'): string {
  const bodies = [...bodiesIn(code)];
  const spans = names.flatMap((name) => {
    const found = bodies.filter(([own]) => own === name || own.replace(/\..*/, '.*') === name);
    if (found.length === 0) throw new Error(`The library no longer has ${name}.`);
    return found.map(([, span]) => span);
  });
  return spans
    .sort((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => rest.slice(0, start) + body + rest.slice(end), code);
}
