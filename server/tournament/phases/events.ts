import type { AccountRef, Nothing, StoredOpening, StoredSettings } from '../stored.ts';

export interface Creation {
  id: string;
  seed: string;
  owner: AccountRef;
  settings: StoredSettings;
}

export interface PhaseFacts {
  tournamentCreated: Creation;
  /** With `impliesGame`, the Game is the one that the changed settings imply. */
  settingsChanged: { changes: Partial<StoredSettings>; impliesGame?: boolean };
  /** The Phase opens ahead of its first Round, or its posted Pools change. */
  poolsPosted: { phase: number; opening: StoredOpening };
  poolsTakenBack: { phase: number };
  tournamentFinished: { early: boolean; keepsPreview: boolean };
  tournamentCancelled: { keepsPreview: boolean };
  tournamentReopened: Nothing;
  tournamentDeleted: Nothing;
}
