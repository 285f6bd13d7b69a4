// Plain assignability cannot judge an API. It lets a method narrow its parameter and an option disappear, and it
// refuses a new error code, or two copies of a class with private fields. So this walks a released type and its
// successor side by side, keeps track of who makes each value, and asks the compiler at the leaves.
import ts from 'typescript';

/** We make the value and users read or call it, so it must still offer all that it did. */
export const RECEIVED = 'received';
/** Users pass or implement the value, so we must still accept all that we did. */
export const SUPPLIED = 'supplied';

const opposite = (role) => (role === RECEIVED ? SUPPLIED : RECEIVED);
const has = (thing, flags) => (thing.flags & flags) !== 0;
const isObject = (type) => has(type, ts.TypeFlags.Object | ts.TypeFlags.Intersection);
const isNullish = (type) => has(type, ts.TypeFlags.Null | ts.TypeFlags.Undefined | ts.TypeFlags.Void);
const isOptional = (symbol) => has(symbol, ts.SymbolFlags.Optional);
const isForeign = (symbol) =>
  symbol.declarations?.some((node) => node.getSourceFile().fileName.includes('/node_modules/')) ?? false;
/** The class or interface of that name, if the type is one. */
const namedSymbol = ({ symbol }) =>
  symbol && has(symbol, ts.SymbolFlags.Class | ts.SymbolFlags.Interface) ? symbol : undefined;
const modifiers = (node) => (node ? ts.getCombinedModifierFlags(node) : 0);
const isPrivate = (node) => (modifiers(node) & ts.ModifierFlags.Private) !== 0;
const isReadonly = (symbol) =>
  (modifiers(symbol.valueDeclaration) & ts.ModifierFlags.Readonly) !== 0 ||
  (has(symbol, ts.SymbolFlags.GetAccessor) && !has(symbol, ts.SymbolFlags.SetAccessor));
const fewest = (lists) => lists.reduce((best, each) => (each.length < best.length ? each : best));

export class Comparison {
  #checker;
  /** Released type, then role, then successor, to what was found. It also ends the walk in a recursive type. */
  #found = new Map();

  constructor(checker) {
    this.#checker = checker;
  }

  /** The roles in which the comparisons so far have met a released object type. */
  rolesOf(type) {
    return [...(this.#found.get(type)?.keys() ?? [])];
  }

  /** Returns a sentence for each break. `where` names the value in them. */
  compare(before, after, role, where) {
    const checker = this.#checker;
    if (before === after) return [];
    if (role === RECEIVED && has(before, ts.TypeFlags.Void | ts.TypeFlags.Unknown)) return [];
    if (has(before, ts.TypeFlags.IndexedAccess) && has(after, ts.TypeFlags.IndexedAccess))
      return this.compare(before.objectType, after.objectType, role, where);
    if (has(before, ts.TypeFlags.Instantiable) || has(after, ts.TypeFlags.Instantiable)) {
      const bound = (type) =>
        has(type, ts.TypeFlags.Instantiable)
          ? (checker.getBaseConstraintOfType(type) ?? checker.getUnknownType())
          : type;
      const [from, to] = [bound(before), bound(after)];
      if (from !== before || to !== after) return this.compare(from, to, role, where);
    }
    if (before.isUnion() || after.isUnion()) return this.#once(before, after, role, where, this.#unions);
    if (isObject(before) && isObject(after)) return this.#once(before, after, role, where, this.#objects);
    return this.#assignable(before, after, role, where);
  }

  #once(before, after, role, where, method) {
    const name = (before.aliasSymbol ?? namedSymbol(before))?.name;
    const isNamed = name !== undefined && !isForeign(before.aliasSymbol ?? before.symbol);
    // `string | undefined` is one type wherever it stands, and each place needs a sentence of its own.
    if (!isNamed && before.isUnion()) return method.call(this, before, after, role, where);
    const roles = this.#found.get(before) ?? this.#found.set(before, new Map()).get(before);
    const results = roles.get(role) ?? roles.set(role, new Map()).get(role);
    if (!results.has(after)) {
      results.set(after, []);
      const isGeneric = before.aliasTypeArguments ?? before.typeArguments?.length > 1;
      results.set(after, method.call(this, before, after, role, isNamed && !isGeneric ? name : where));
    }
    return results.get(after);
  }

  #show(type) {
    return this.#checker.typeToString(type);
  }

  #assignable(before, after, role, where) {
    const [source, target] = role === RECEIVED ? [after, before] : [before, after];
    if (this.#checker.isTypeAssignableTo(source, target)) return [];
    return [`${where} was ${this.#show(before)} and is ${this.#show(after)}`];
  }

  #unions(before, after, role, where) {
    const [olds, news] = [before, after].map((type) => (type.isUnion() ? type.types : [type]));
    const against = (old, each) => this.compare(old, each, role, where);
    const breaks = olds.flatMap((old) => {
      // A result that is never missing any more costs its reader nothing.
      if (role === RECEIVED && isNullish(old)) return [];
      const candidates = news.filter((each) => !isObject(old) || isObject(each));
      const attempts = (candidates.length > 0 ? candidates : news).map((each) => against(old, each));
      const best = fewest(attempts);
      return best.length === 0 || isObject(old) ? best : [`${where} can no longer be ${this.#show(old)}`];
    });
    if (role === SUPPLIED) return breaks;

    // A list of codes, states or kinds of message may grow. Readers of anything else have not met a new case.
    const mayGrow = (each) =>
      each.isStringLiteral()
        ? olds.some((old) => old.isStringLiteral())
        : isObject(each) && olds.filter(isObject).length >= Math.min(2, news.filter(isObject).length);
    const isKnown = (each) =>
      isNullish(each)
        ? olds.some((old) => old.flags === each.flags)
        : olds.some((old) => !isNullish(old) && against(old, each).length === 0);
    const strangers = news.filter((each) => !mayGrow(each) && !isKnown(each));
    return [...breaks, ...strangers.map((each) => `${where} can now be ${this.#show(each)}`)];
  }

  #objects(before, after, role, where) {
    const [old, now] = [before, after].map(namedSymbol);
    if (old && isForeign(old)) return this.#foreign(before, after, role, where);
    // Whoever passes one of our classes got the instance from us.
    if (role === SUPPLIED && old && now && has(old, ts.SymbolFlags.Class) && old.name === now.name) {
      if (before.isClass()) return this.compare(before, after, RECEIVED, where);
    }
    return [
      ...this.#properties(before, after, role, where),
      ...this.#indexes(before, after, role, where),
      ...this.#bases(before, after, role, where),
      ...this.#overloads(before, after, ts.SignatureKind.Call, role, where),
      ...this.#overloads(before, after, ts.SignatureKind.Construct, role, `new ${where}`),
    ];
  }

  /** Arrays, promises, emitters and the like. Only what they hold is ours. */
  #foreign(before, after, role, where) {
    const [old, now] = [before, after].map((type) => type.symbol?.name);
    const [source, target] = role === RECEIVED ? [now, old] : [old, now];
    if (source !== target && !(source === 'Array' && target === 'ReadonlyArray'))
      return this.#assignable(before, after, role, where);
    const [olds, news] = [before, after].map((type) =>
      type.objectFlags & ts.ObjectFlags.Reference
        ? this.#checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0)
        : [],
    );
    return olds.flatMap((held, index) => this.compare(held, news[index] ?? held, role, where));
  }

  #properties(before, after, role, where) {
    const checker = this.#checker;
    const [olds, news] = [before, after].map((type) => {
      const visible = checker
        .getPropertiesOfType(type)
        .filter(({ name, valueDeclaration }) => !name.startsWith('#') && !isPrivate(valueDeclaration));
      return new Map(visible.map((symbol) => [symbol.escapedName, symbol]));
    });
    const at = (symbol) => `${where}.${checker.symbolToString(symbol)}`;
    const breaks = [];
    for (const [key, old] of olds) {
      const now = news.get(key);
      if (!now) breaks.push(`${at(old)} is gone`);
      else if (isForeign(old) && isForeign(now)) continue;
      else if (role === SUPPLIED && isOptional(old) && !isOptional(now))
        breaks.push(`${at(old)} is now required`);
      else if (role === RECEIVED && !isReadonly(old) && isReadonly(now))
        breaks.push(`${at(old)} is now read-only`);
      else {
        // In the wire protocol's table, a method's `params` travel against its `result`.
        const isRequest = key === 'params' && before.symbol?.name === 'Method';
        const [from, to] = [old, now].map((symbol) => checker.getTypeOfSymbol(symbol));
        breaks.push(...this.compare(from, to, isRequest ? opposite(role) : role, at(old)));
      }
    }
    if (role === RECEIVED) return breaks;
    const added = [...news.values()].filter((now) => !olds.has(now.escapedName) && !isOptional(now));
    return [...breaks, ...added.map((now) => `${at(now)} is new and required`)];
  }

  #indexes(before, after, role, where) {
    return this.#checker.getIndexInfosOfType(before).flatMap(({ keyType, type }) => {
      // `Record<string, never>` stands for an object with nothing in it yet.
      if (has(type, ts.TypeFlags.Never)) return [];
      const now = this.#checker.getIndexInfosOfType(after).find((info) => info.keyType === keyType);
      const at = `${where}[${this.#show(keyType)}]`;
      return now ? this.compare(type, now.type, role, at) : [`${at} is gone`];
    });
  }

  /** `instanceof` depends on a class's ancestors, and an emitter's events are an argument of its base. */
  #bases(before, after, role, where) {
    if (!before.isClass() || role === SUPPLIED) return [];
    const ancestors = (type) => (type.getBaseTypes() ?? []).flatMap((base) => [base, ...ancestors(base)]);
    return (before.getBaseTypes() ?? []).flatMap((base) => {
      const now = ancestors(after).find((each) => each.symbol?.name === base.symbol?.name);
      if (!now) return [`${where} no longer extends ${base.symbol?.name}`];
      return this.compare(base, now, role, where);
    });
  }

  #overloads(before, after, kind, role, where) {
    const [olds, news] = [before, after].map((type) =>
      this.#checker.getSignaturesOfType(type, kind).filter(({ declaration }) => !isPrivate(declaration)),
    );
    if (olds.length > 0 && news.length === 0) return [`${where}() can no longer be called`];
    return olds.flatMap((old) => fewest(news.map((now) => this.#signatures(old, now, role, where))));
  }

  #signatures(before, after, role, where) {
    const checker = this.#checker;
    const isRest = (symbol) => symbol?.valueDeclaration?.dotDotDotToken !== undefined;
    const isRequired = (symbol) =>
      symbol !== undefined && !isRest(symbol) && !checker.isOptionalParameter(symbol.valueDeclaration);
    const breaks = before.parameters.flatMap((old, index) => {
      const at = `${where}(${old.name})`;
      if (index >= after.parameters.length && !isRest(after.parameters.at(-1))) return [`${at} is gone`];
      const [from, to] = [before, after].map((signature) => signature.getTypeParameterAtPosition(index));
      return this.compare(from, to, opposite(role), at);
    });
    // A function that users supply is free to ignore a new argument.
    const demanded = after.parameters.filter(
      (now, index) => role === RECEIVED && isRequired(now) && !isRequired(before.parameters[index]),
    );
    return [
      ...breaks,
      ...demanded.map((now) => `${where}(${now.name}) is now required`),
      ...this.compare(before.getReturnType(), after.getReturnType(), role, `${where}()`),
    ];
  }
}
