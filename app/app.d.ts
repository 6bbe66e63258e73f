declare global {
  namespace App {
    interface Locals {
      regionalLocale: string;
    }
    interface PageData {
      /** The page fills the window by itself, with no header or footer. */
      bare?: boolean;
    }
  }
}

export {};
