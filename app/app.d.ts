declare global {
  namespace App {
    interface PageData {
      /** The page fills the window by itself, with no header or footer. */
      bare?: boolean;
    }
  }
}

export {};
