// The package is pinned to 1.5.1, which has no types, because 1.6.0 crashes Node 20 on load.
declare module 'fs-native-extensions' {
  export function tryLock(file: number): boolean;
}
