/** Sums for some of many passages. It is reused, so a search costs what it touches and allocates nothing. */
export class Tally {
  sums = new Float32Array(0);
  touched = new Uint32Array(0);
  count = 0;

  reset(size: number): void {
    if (size > this.sums.length)
      [this.sums, this.touched] = [new Float32Array(size), new Uint32Array(size + 1)];
    else if (this.count * 16 > this.sums.length) this.sums.fill(0);
    else for (let index = 0; index < this.count; index++) this.sums[this.touched[index] as number] = 0;
    this.count = 0;
  }

  /** Lowers each sum to the other tally's, if that is less. */
  lowerTo(other: Tally): void {
    for (const passage of this.touched.subarray(0, this.count))
      this.sums[passage] = Math.min(this.sums[passage] as number, other.sums[passage] as number);
  }

  /** `amount` is above 0. */
  add(passage: number, amount: number): void {
    const sum = this.sums[passage] as number;
    // Written without a branch, which the processor would guess wrong half of the time.
    this.touched[this.count] = passage;
    this.count += +(sum === 0);
    this.sums[passage] = sum + amount;
  }
}
