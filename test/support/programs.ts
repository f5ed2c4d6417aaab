import { execSync, spawnSync } from 'node:child_process';
import which from 'which';

/** Installs a Debian package where that is possible without asking, as in CI. */
export function tryInstall(debianPackage) {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return false;
  execSync(`apt-get update && apt-get install -y ${debianPackage}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return true;
}

/** The first of some programs on PATH whose `--version` matches. */
export function findProgram(names, version) {
  return names
    .flatMap((name) => which.sync(name, { nothrow: true, all: true }) ?? [])
    .find((path) => version.test(spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout));
}
