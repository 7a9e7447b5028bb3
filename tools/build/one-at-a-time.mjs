import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** @param {string} pid */
function isAlive(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/**
 * Runs `work` while no other process does. Each contender leaves its pid in the folder and backs off if
 * it sees another live one, so a killed holder blocks nobody.
 * @param {string} folder
 * @param {() => void} work
 */
export async function oneAtATime(folder, work) {
  const pid = String(process.pid);
  const claim = join(folder, pid);
  mkdirSync(folder, { recursive: true });
  for (;;) {
    writeFileSync(claim, '');
    const others = readdirSync(folder).filter((other) => other !== pid);
    for (const other of others) if (!isAlive(other)) rmSync(join(folder, other), { force: true });
    if (!others.some(isAlive)) break;
    rmSync(claim);
    await setTimeout(100 + Math.random() * 200);
  }
  try {
    work();
  } finally {
    rmSync(claim);
  }
}
