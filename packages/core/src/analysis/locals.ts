/** A name that hides the caller's. */
interface Local<Need> {
  /** False if only some branch set it, so that a read may yet reach the caller's value. */
  isSure: boolean;
  /** What its value cannot do without. */
  needs: readonly Need[];
}

/** The locals at one point of a walk through a template. */
export class Locals<Need> {
  readonly #byName = new Map<string, Local<Need> | undefined>();
  readonly #hidden: { name: string; outer: Local<Need> | undefined }[] = [];

  /** For `unbindTo`. */
  get depth(): number {
    return this.#hidden.length;
  }

  get(name: string): Local<Need> | undefined {
    return this.#byName.get(name);
  }

  bind(name: string, needs: readonly Need[] = []): void {
    this.#push(name, { isSure: true, needs });
  }

  mayBind(name: string): void {
    this.#push(name, { isSure: this.get(name)?.isSure ?? false, needs: [] });
  }

  unbindTo(depth: number): void {
    for (const { name, outer } of this.#hidden.splice(depth).reverse()) this.#byName.set(name, outer);
  }

  #push(name: string, local: Local<Need>): void {
    this.#hidden.push({ name, outer: this.get(name) });
    this.#byName.set(name, local);
  }
}
