import { shellQuote } from '@termyard/core/adapter';
import { hasOwnSyntax, type Dialect } from '../dialects/dialect.js';
import type { Environment } from '../host.js';

/** Plain JSON. */
export interface SavedOffers {
  given: Record<string, string>;
  pending: Record<string, string>;
}

/** New values for variables that a shell inherited. One that the rc file or a command has set to something else is left alone. */
export class Offers {
  readonly #inherited: Environment;
  #state: SavedOffers;
  #isDelivering = false;

  constructor(inherited: Environment, saved: SavedOffers = { given: {}, pending: {} }) {
    this.#inherited = inherited;
    this.#state = saved;
  }

  save(): SavedOffers {
    return this.#state;
  }

  add(values: Readonly<Record<string, string>>): void {
    this.#state = { ...this.#state, pending: { ...this.#state.pending, ...values } };
  }

  /** `run` runs shell code, and tells whether that worked. What did not work is kept for the next call. */
  async deliver(dialect: Dialect | undefined, run: (code: string) => Promise<boolean>): Promise<void> {
    const { given, pending } = this.#state;
    const lines = Object.entries(pending).flatMap(([name, value]) => {
      const old = given[name] ?? this.#inherited[name] ?? '';
      if (old === value) return [];
      return dialect && hasOwnSyntax(dialect.templates)
        ? dialect.templates.replaceVariable(name, old, value)
        : `case \${${name}-} in ${shellQuote(old)}) \\export ${name}=${shellQuote(value)} ;; esac`;
    });
    if (this.#isDelivering || lines.length === 0) return;
    this.#isDelivering = true;
    const worked = await run(lines.join('\n')).catch(() => false);
    this.#isDelivering = false;
    if (worked) this.#state = { ...this.#state, given: { ...given, ...pending } };
  }
}
